package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.edward.internal.bot.Evaluation;
import io.github.hasard.edward.internal.bot.Heuristic;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.rules.cards.Decisions;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.rules.muster.Join;
import io.github.hasard.edward.internal.rules.muster.LeaveBehind;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.show.EventKinds;
import io.github.hasard.edward.internal.show.MoveKinds;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.show.ViewForm;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.OwnForces;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** What this module's games share: the same rules, begun from another world and agenda. */
abstract class EdwardGame extends PositionGame<World, EdwardState, EdwardView> {
    static final int REVISION = 2;
    private static final Seq<Seat> SEATS = Array.of(Side.EDWARD.seat(), Side.OPPONENT.seat());
    /** More than a battle's leaders, card and verdict can take, at 50 effects of up to 100 picks. */
    private static final int STEPS_BESIDE_MUSTERS = 6000;

    private final Figures figures;
    private final Transition<EdwardState> opening;

    EdwardGame(World world, Agenda<World> agenda) {
        super(State::new);
        figures = world.figures();
        opening = Position.start(world, agenda, State::new);
    }

    /** The figures of this game under another set-up. */
    @SuppressWarnings("ReferenceEquality") // Data that is merely equal may list its keys in another order.
    Figures figuresUnder(Setup setup) {
        Setup own = setup.withGame(id()).requireRevisionUpTo(REVISION);
        return setup.data() == data() ? figures.under(own) : DataReader.read(own);
    }

    /** The most battles that one game can hold. */
    abstract int mostBattles();

    @Override
    public Setup setup() {
        return figures.setup();
    }

    @Override
    public int latestRevision() {
        return REVISION;
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof EdwardRule;
    }

    @Override
    protected Kinds ownKinds() {
        return Kinds.none()
                .withDecisions(Recruit.DECISION, LeaveBehind.DECISION, Join.DECISION, HeroJoins.DECISION)
                .plus(Decisions.ALL)
                .plus(MoveKinds.ALL)
                .plus(EventKinds.ALL);
    }

    @Override
    public Seq<Seat> seats() {
        return SEATS;
    }

    @Override
    public Transition<EdwardState> opening() {
        return opening;
    }

    @Override
    protected Position<World> position(EdwardState state) {
        return State.of(state).position();
    }

    @Override
    protected EdwardView seenBy(Seat seat, Position<World> position) {
        return SeatView.of(position, seat);
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Form<? super EdwardView> viewForm() {
        return ViewForm.FORM;
    }

    @Override
    public EdwardState imagine(EdwardView view, RandomGenerator random) {
        return new State(((SeatView) view).imagine(random));
    }

    /**
     * A muster takes at most a step for each stand and two for each follower that its list allows. Each hook
     * of a house rule is allowed as many steps as a card.
     */
    @Override
    public int stepLimit() {
        int muster = figures.enemies()
                .values()
                .append(figures.english())
                .appendAll(figures.own().all().flatMap(OwnForces.Force::list))
                .map(list -> 2
                        * list.lines()
                                .map(line -> line.stands().max())
                                .appendAll(list.followers().values().map(ArmyList.Limits::max))
                                .sum()
                                .intValue())
                .max()
                .get();
        int trimming = figures.own()
                .all()
                .flatMap(OwnForces.Force::army)
                .map(Army::stands)
                .sum()
                .intValue();
        long battle = 3L * muster
                + trimming
                + STEPS_BESIDE_MUSTERS
                        * (1L + figures.houseRules().hooks().all().size());
        return (int) Math.min(Integer.MAX_VALUE, battle * mostBattles());
    }

    @Override
    public Option<Bot<EdwardView>> heuristic() {
        return Option.some(new Heuristic());
    }

    @Override
    public OptionalDouble evaluate(EdwardState state, Seat seat) {
        double edwards = Evaluation.of(State.of(state).world());
        return OptionalDouble.of(seat.equals(Side.EDWARD.seat()) ? edwards : 1 - edwards);
    }

    /** An event is one action, from its draw to its last condition. */
    @Override
    public boolean isSettled(EdwardState state) {
        return !(turn(state) instanceof Turn.Chance)
                && !state.battle().exists(battle -> battle.card().isDefined() && !battle.ready());
    }
}

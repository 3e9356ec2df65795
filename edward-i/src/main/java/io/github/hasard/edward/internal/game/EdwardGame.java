package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.edward.internal.bot.Evaluation;
import io.github.hasard.edward.internal.bot.Heuristic;
import io.github.hasard.edward.internal.load.BattleReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.rules.campaign.Garrisons;
import io.github.hasard.edward.internal.rules.campaign.Hostility;
import io.github.hasard.edward.internal.rules.campaign.LeadInPerson;
import io.github.hasard.edward.internal.rules.campaign.SendArmy;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.rules.cards.Decisions;
import io.github.hasard.edward.internal.rules.combat.QuickResult;
import io.github.hasard.edward.internal.rules.combat.TableResult;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.rules.muster.Join;
import io.github.hasard.edward.internal.rules.muster.Levy;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.rules.sequence.EventPhase;
import io.github.hasard.edward.internal.rules.sequence.NextBattle;
import io.github.hasard.edward.internal.rules.sequence.Season;
import io.github.hasard.edward.internal.show.EventKinds;
import io.github.hasard.edward.internal.show.MoveKinds;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** The campaign, or one event alone: the same rules, begun from another world and agenda. */
public final class EdwardGame extends PositionGame<World, EdwardState, EdwardView> {
    private static final String CAMPAIGN = "edward-i";
    private static final String EVENT = "edward-i/event";
    private static final int REVISION = 2;
    private static final Seq<Seat> SEATS = Array.of(Side.EDWARD.seat(), Side.OPPONENT.seat());
    /** More than a battle's leaders, card and verdict can take, at 50 effects of up to 100 picks. */
    private static final int STEPS_BESIDE_MUSTERS = 6000;

    private final Figures figures;
    private final Transition<EdwardState> opening;

    private EdwardGame(Figures figures) {
        super(State::new);
        this.figures = figures;
        opening = isEvent() ? openEvent(figures) : openCampaign(figures);
    }

    public static EdwardGame campaign(Data data) {
        return new EdwardGame(DataReader.read(new Setup(CAMPAIGN, REVISION, Json.object(), data)));
    }

    public static EdwardGame event(Data data) {
        var usual = DataReader.read(new Setup(EVENT, REVISION, Json.object(), data));
        Json battle = Json.object()
                .with(Settings.REGION.key(), Region.SCOTLAND)
                .with(Settings.GARRISON.key(), usual.money().smallGarrison())
                .with(
                        Settings.EDWARD.key(),
                        usualArmy(usual, Side.EDWARD, Leader.edward(Quality.EXCEPTIONAL), "the English second"))
                .with(
                        Settings.OPPONENT.key(),
                        usualArmy(
                                usual,
                                Side.OPPONENT,
                                Leader.of("the Scottish commander", Quality.AVERAGE),
                                "the Scottish second"));
        return new EdwardGame(usual.under(usual.setup().withOptions(battle)));
    }

    @Override
    public String title() {
        return isEvent() ? "Edward I: one event, for a battle of your own" : "Edward I: the campaign";
    }

    @Override
    public Setup setup() {
        return figures.setup();
    }

    @Override
    public int latestRevision() {
        return REVISION;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Data that is merely equal may list its keys in another order.
    public EdwardGame with(Setup setup) {
        var own = setup.withGame(id()).requireRevisionUpTo(REVISION);
        return new EdwardGame(setup.data() == data() ? figures.under(own) : DataReader.read(own));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return isEvent() ? Settings.OF_EVENT : Settings.OF_CAMPAIGN;
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof EdwardRule;
    }

    @Override
    protected Kinds ownKinds() {
        Kinds campaign = Kinds.none()
                .withDecisions(
                        Taxes.DECISION,
                        Garrisons.DECISION,
                        SendArmy.DECISION,
                        LeadInPerson.DECISION,
                        NextBattle.DECISION,
                        TableResult.DECISION);
        return (isEvent() ? Kinds.none() : campaign)
                .withDecisions(Recruit.DECISION, Join.DECISION, HeroJoins.DECISION)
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
        return SeatView.of(position, Side.of(seat));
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
                .map(list -> 2
                        * list.lines()
                                .map(line -> line.stands().max())
                                .appendAll(list.followers().values().map(ArmyList.Limits::max))
                                .sum()
                                .intValue())
                .max()
                .get();
        long battle = 3 * muster
                + STEPS_BESIDE_MUSTERS
                        * (1L + figures.houseRules().hooks().all().size());
        return (int) Math.min(
                Integer.MAX_VALUE, battle * (isEvent() ? 1 : figures.victory().seasons() * Region.values().length));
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

    private boolean isEvent() {
        return figures.setup().game().equals(EVENT);
    }

    private static Transition<EdwardState> openCampaign(Figures figures) {
        Step<World> settlement = switch (figures.setup().options().decode(Settings.BATTLES::read)) {
            case QUICK -> new QuickResult();
            case TABLE -> new TableResult();
        };
        World world = World.of(figures, Realm.of(figures.money().openingBase()), Option.none());
        return Position.start(world, Agenda.of(new Season(settlement)), State::new);
    }

    private static Transition<EdwardState> openEvent(Figures figures) {
        var ready = new Result(
                "briefing", List.empty(), SEATS.toLinkedMap(Seat::side, seat -> 0), "The briefing is ready.");
        World world = BattleReader.read(figures.setup().options(), figures);
        return Position.start(world, Agenda.of(new EventPhase(), Effect.end(ready)), State::new);
    }

    private static Army usualArmy(Figures figures, Side side, Leader chief, String second) {
        int points = Hostility.enemyPoints(World.of(figures, Realm.of(0), Option.none()), Region.SCOTLAND);
        ArmyList list = figures.list(side, Region.SCOTLAND);
        Levy core = Levy.core(
                Army.of(points, Command.of(chief), Command.of(Leader.of(second, Quality.AVERAGE))),
                list,
                figures.armies());
        return Levy.fill(core.army(), core.left(), list, figures.armies()).army();
    }
}

package io.github.hasard.joan.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Staging;
import io.github.hasard.game.Transition;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.internal.bot.Evaluation;
import io.github.hasard.joan.internal.bot.Heuristic;
import io.github.hasard.joan.internal.load.BoxReader;
import io.github.hasard.joan.internal.load.PositionReader;
import io.github.hasard.joan.internal.load.ScenarioReader;
import io.github.hasard.joan.internal.load.Settings;
import io.github.hasard.joan.internal.rules.sequence.EndOfAction;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.show.ViewForms;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** One scenario, played by itself. */
public final class BattleGame extends PositionGame<World, BattleState, BattleView> {

    /** More steps than one unit can cause in a round, with every order spent on it and every die rerolled. */
    private static final int STEPS_PER_UNIT_ROUND = 1000;

    private final Setup setup;
    private final Scenario scenario;
    private final Transition<BattleState> opening;

    public BattleGame(Setup setup) {
        super(FullBattle::new);
        this.setup = setup.requireRevisionUpTo(Scenario.LATEST_REVISION);
        Array<Seat> seats = setup.options().decode(Settings::seatsOfBattle);
        this.scenario = setup.data()
                .json()
                .decode(root -> new ScenarioReader(
                                BoxReader.read(root), seats, Option.none(), setup.revision(), setup.extensions())
                        .read(chosen(root, setup)));
        this.opening = PositionReader.read(setup, scenario).begin(FullBattle::new);
    }

    /** Only the game for a user's own battle has an example, which stands until there is a scenario. */
    private static Node chosen(Node root, Setup setup) {
        Option<Node> example = setup.game().endsWith("/scenario") ? root.find("example") : Option.none();
        return root.find("scenario").orElse(example).getOrElse(() -> root.get("scenario"));
    }

    /** @param added how many units a position adds to the roster */
    static int stepLimit(Scenario scenario, int added) {
        return (int) Math.min(
                Integer.MAX_VALUE / 100,
                (long) STEPS_PER_UNIT_ROUND
                        * scenario.rounds()
                        * (scenario.roster().size() + added + 10));
    }

    static int added(BattleState start) {
        return start.units().size()
                - FullBattle.of(start).world().scenario().roster().size();
    }

    @Override
    public String title() {
        return scenario.title().startsWith("Joan of Arc") ? scenario.title() : "Joan of Arc: " + scenario.title();
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public int latestRevision() {
        return Scenario.LATEST_REVISION;
    }

    @Override
    public BattleGame with(Setup other) {
        return new BattleGame(other);
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_BATTLE;
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof JoanOfArcRule;
    }

    @Override
    protected Kinds ownKinds() {
        return AllKinds.ofBattles(List.of(scenario));
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Form<BattleView> viewForm() {
        return ViewForms.BATTLE;
    }

    @Override
    public Seq<Seat> seats() {
        return scenario.seats();
    }

    @Override
    public Transition<BattleState> opening() {
        return opening;
    }

    @Override
    protected Position<World> position(BattleState state) {
        return FullBattle.of(state);
    }

    @Override
    protected BattleView seenBy(Seat seat, Position<World> position) {
        return SeatView.of(position, seat);
    }

    @Override
    public BattleState imagine(BattleView view, RandomGenerator random) {
        return new FullBattle(((SeatView) view).imagine(random));
    }

    @Override
    public int stepLimit() {
        return stepLimit(scenario, added(opening.state()));
    }

    @Override
    public boolean isSettled(BattleState state) {
        return EndOfAction.isSettled(FullBattle.of(state).agenda());
    }

    @Override
    public Option<Bot<BattleView>> heuristic() {
        return Option.some(new Heuristic());
    }

    @Override
    public Option<Staging> staging() {
        return Option.some(new FightStaging(this, scenario.box()));
    }

    @Override
    public OptionalDouble evaluate(BattleState state, Seat seat) {
        return OptionalDouble.of(Evaluation.of(FullBattle.of(state), seat));
    }
}

package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Form;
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
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.house.UnPourTousRule;
import io.github.hasard.unpourtous.internal.bot.Evaluation;
import io.github.hasard.unpourtous.internal.bot.Heuristic;
import io.github.hasard.unpourtous.internal.load.OptionsReader;
import io.github.hasard.unpourtous.internal.load.Settings;
import io.github.hasard.unpourtous.internal.load.SetupReader;
import io.github.hasard.unpourtous.internal.rules.muster.PositionCheck;
import io.github.hasard.unpourtous.internal.rules.sequence.Referee;
import io.github.hasard.unpourtous.internal.show.Keys;
import io.github.hasard.unpourtous.internal.show.SeatView;
import io.github.hasard.unpourtous.internal.show.ViewForms;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Opening;
import io.github.hasard.unpourtous.internal.world.Sighting;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/** A skirmish or a duel: the same rules, for other stakes. */
public final class SkirmishGame extends PositionGame<World, SkirmishState, SkirmishView> implements Skirmish {

    private final Setup setup;
    private final Battlefield field;
    private final Transition<SkirmishState> opening;

    private SkirmishGame(Setup setup, Stakes stakes) {
        super(FullSkirmish::new);
        this.setup = setup;
        Opening read = stakes == Stakes.HONOUR ? SetupReader.duel(setup) : SetupReader.skirmish(setup);
        field = read.field();
        opening = Referee.start(read, FullSkirmish::new);
    }

    /** The standard skirmish. */
    public static Skirmish ofWarbands() {
        return new SkirmishGame(OptionsReader.standard("skirmish"), Stakes.THE_FIELD);
    }

    /** The standard duel. */
    public static Skirmish ofHonour() {
        return new SkirmishGame(OptionsReader.standard("duel"), Stakes.HONOUR);
    }

    @Override
    public Rulebook rules() {
        return field.rules();
    }

    @Override
    public Skirmish between(Roster first, Roster second) {
        return with(OptionsReader.between(setup, rules(), first, second));
    }

    @Override
    public Skirmish on(Table table) {
        return withOption("table", rules().write(table));
    }

    @Override
    public Transition<SkirmishState> from(Battlefield position) {
        Seq<String> problems = PositionCheck.problems(position);
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(problems.mkString("\n"));
        }
        return Referee.start(Opening.of(position), FullSkirmish::new);
    }

    @Override
    public String title() {
        return field.stakes() == Stakes.HONOUR ? "Un pour tous!: a duel" : "Un pour tous!: a skirmish";
    }

    @Override
    public int latestRevision() {
        return Correction.LATEST_REVISION;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Skirmish with(Setup other) {
        return new SkirmishGame(other, field.stakes());
    }

    @Override
    public Seq<Setting<?>> settings() {
        var settings = new Settings(Rulebook.of(setup.data()));
        return field.stakes() == Stakes.HONOUR ? settings.ofDuel() : settings.ofSkirmish();
    }

    @Override
    protected Kinds ownKinds() {
        return AllKinds.ofASkirmish(new Keys(rules(), field.warbands()));
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof UnPourTousRule;
    }

    @Override
    public Form<SkirmishView> viewForm() {
        return ViewForms.SKIRMISH;
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Seq<Seat> seats() {
        return World.SEATS;
    }

    @Override
    public Transition<SkirmishState> opening() {
        return opening;
    }

    @Override
    protected Position<World> position(SkirmishState state) {
        return ((FullSkirmish) state).position();
    }

    @Override
    protected SkirmishView seenBy(Seat seat, Position<World> position) {
        return new SeatView(Sighting.of(position, seat));
    }

    @Override
    public SkirmishState imagine(SkirmishView view, RandomGenerator random) {
        return new FullSkirmish(Referee.imagine(((SeatView) view).sighting(), random));
    }

    @Override
    public int stepLimit() {
        return (int) Math.min(
                Integer.MAX_VALUE, Referee.stepLimit(rules(), field.fighters().size()));
    }

    @Override
    public Option<Bot<SkirmishView>> heuristic() {
        return Option.some(Heuristic.PLAYER);
    }

    @Override
    public Option<Staging> staging() {
        return Option.when(field.stakes() == Stakes.THE_FIELD, () -> new FightStaging(this));
    }

    @Override
    public OptionalDouble evaluate(SkirmishState state, Seat seat) {
        return OptionalDouble.of(
                turn(state) instanceof Turn.Over over
                        ? over.result().worthTo(seat)
                        : Evaluation.of(state.field(), Side.of(seat)));
    }

    @Override
    public OptionalInt round(SkirmishState state) {
        return OptionalInt.of(state.field().turn());
    }

    /** A shot, a charge or a feat is settled once its last die is rolled; a fight, from its first split to its last wound. */
    @Override
    public boolean isSettled(SkirmishState state) {
        return Referee.isSettled(position(state));
    }
}

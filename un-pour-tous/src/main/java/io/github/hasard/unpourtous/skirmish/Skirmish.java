package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.bots.Captain;
import io.github.hasard.unpourtous.bots.Outlook;
import io.github.hasard.unpourtous.bots.Worth;
import io.github.hasard.unpourtous.duel.CallingOut;
import io.github.hasard.unpourtous.play.Sides;
import io.github.hasard.unpourtous.play.Sighting;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.setup.Options;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.turn.Referee;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/**
 * A game on the table, between two warbands or two duellists. Its seats are {@code first} and {@code second}.
 *
 * <p>Every method that takes a state works on any state, whichever skirmish or duel began it.
 */
public final class Skirmish implements Game<SkirmishState, SkirmishView> {
    private static final Seq<Ruling> RULINGS =
            Array.of(Ruling.DIVE_FOR_COVER, Ruling.TRAPPED, Ruling.BOTTE_SKIPS_FIRST_FOE);
    private static final Seq<Ruling> DUEL_RULINGS = RULINGS.tail();
    private static final String STREET = "street";
    private static final String GROUND = "duelling-ground";

    private final Setup setup;
    private final Battlefield field;
    private final Transition<SkirmishState> opening;

    private Skirmish(Setup setup, Stakes stakes) {
        this.setup = setup;
        field = Options.read(setup, stakes == Stakes.HONOUR ? Skirmish::readDuel : Skirmish::readSkirmish)
                .get();
        opening = Referee.start(field, SkirmishState::new);
    }

    /** The standard skirmish. */
    public static Skirmish ofWarbands() {
        return new Skirmish(Options.standard("skirmish"), Stakes.THE_FIELD);
    }

    /** The standard duel. */
    public static Skirmish ofHonour() {
        return new Skirmish(Options.standard("duel"), Stakes.HONOUR);
    }

    private static Option<Battlefield> readSkirmish(Options given) {
        Options options = given.with(RULINGS).withTurnLimit();
        Option<Roster> first = options.roster(Side.FIRST);
        Option<Roster> second = options.roster(Side.SECOND);
        return options.table(STREET)
                .flatMap(table -> first.flatMap(one -> second.flatMap(other -> options.muster(table, one, other))));
    }

    private static Option<Battlefield> readDuel(Options given) {
        Options options = given.with(DUEL_RULINGS).withTurnLimit();
        Terms terms = options.node().or("terms", Terms.FIRST_BLOOD, node -> node.constant(Terms.class));
        Option<Roster> first = duellist(options, Side.FIRST);
        Option<Roster> second = duellist(options, Side.SECOND);
        return options.table(GROUND)
                .flatMap(table -> first.flatMap(one -> second.flatMap(other -> options.muster(table, one, other))))
                .map(ground -> CallingOut.agree(
                        ground.withStakes(Stakes.HONOUR),
                        new FighterId(Side.FIRST, 1),
                        new FighterId(Side.SECOND, 1),
                        terms));
    }

    /** The Hero that a side names, or else its first who can duel, as a warband of one. */
    private static Option<Roster> duellist(Options options, Side side) {
        Option<Node> named = options.node().find(side.seat().name() + "-hero");
        return options.roster(side).flatMap(roster -> {
            Seq<Member> gentlemen =
                    roster.members().filter(member -> member.absence() == 0 && CallingOut.isGentleman(member));
            options.node()
                    .require(
                            !gentlemen.isEmpty(),
                            roster.name() + " has no fit Hero with a rapier, which a duel needs.");
            return named.map(name -> name.oneOf("Hero with a rapier", gentlemen, Member::name))
                    .getOrElse(gentlemen::headOption)
                    .map(hero -> Roster.of(hero.name(), roster.band(), hero));
        });
    }

    /** The rules in force, with the options applied. */
    public Rulebook rules() {
        return field.rules();
    }

    /**
     * This game between other warbands.
     *
     * @throws io.github.hasard.data.DataException with every rule that they break
     */
    public Skirmish between(Roster first, Roster second) {
        Json options = setup.options()
                .with("first", Options.write(rules(), first))
                .with("second", Options.write(rules(), second));
        return with(setup.withOptions(options));
    }

    /**
     * This game on another table, at the scale of the rules.
     *
     * @throws io.github.hasard.data.DataException if it is not a table that the data could hold, or the warbands do not
     *     fit in its zones
     */
    public Skirmish on(Table table) {
        return withOption("table", rules().write(table));
    }

    /**
     * Play from a position of your own, at the start of its phase: to study it, or to test a bot. No record can hold it.
     *
     * @throws IllegalArgumentException if a base does not fit where it is, or overlaps another
     */
    public Transition<SkirmishState> from(Battlefield position) {
        Table table = position.table();
        Seq<Fighter> present = position.fighters().filter(Fighter::isInPlay);
        for (Fighter fighter : present) {
            if (!table.canStand(fighter.at()) || table.heightAt(fighter.at()) != fighter.elevation()) {
                throw new IllegalArgumentException(fighter + " cannot stand at " + fighter.at() + ".");
            }
            for (Fighter other : present.remove(fighter)) {
                if (other.at().isNearLine(table.scale().base(), fighter.at(), fighter.at())) {
                    throw new IllegalArgumentException("The bases of " + fighter + " and " + other + " overlap.");
                }
            }
        }
        return Referee.start(position, SkirmishState::new);
    }

    @Override
    public String title() {
        return field.stakes() == Stakes.HONOUR ? "Un pour tous!: a duel" : "Un pour tous!: a skirmish";
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Skirmish with(Setup other) {
        return new Skirmish(other, field.stakes());
    }

    @Override
    public Skirmish withOption(String key, Object value) {
        return (Skirmish) Game.super.withOption(key, value);
    }

    @Override
    public Skirmish withData(Json overrides) {
        return (Skirmish) Game.super.withData(overrides);
    }

    @Override
    public Map<String, String> options() {
        Rulebook rules = Rulebook.of(setup.data());
        if (field.stakes() == Stakes.THE_FIELD) {
            return Options.describe(rules, LinkedHashMap.of("table", Options.describeTable(rules, STREET)), RULINGS);
        }
        String hero = "the name of that roster's duellist; default its first Hero with a rapier";
        Map<String, String> own = LinkedHashMap.of(
                "first-hero",
                hero,
                "second-hero",
                hero,
                "terms",
                "first-blood or death; default first-blood",
                "table",
                Options.describeTable(rules, GROUND));
        return Options.describe(rules, own, DUEL_RULINGS);
    }

    @Override
    public Seq<Seat> seats() {
        return Sides.SEATS;
    }

    @Override
    public Transition<SkirmishState> opening() {
        return opening;
    }

    @Override
    public Turn turn(SkirmishState state) {
        return state.position.turn();
    }

    @Override
    public Either<Refusal, Transition<SkirmishState>> play(SkirmishState state, Move move) {
        return state.position.play(move, SkirmishState::new);
    }

    @Override
    public Either<Refusal, Move> parse(SkirmishState state, String text) {
        return state.position.parse(text);
    }

    @Override
    public SkirmishView view(SkirmishState state, Seat seat) {
        return new SkirmishView(Sighting.of(state.position, Side.of(seat)));
    }

    @Override
    public SkirmishState imagine(SkirmishView view, RandomGenerator random) {
        return new SkirmishState(Referee.imagine(view.sighting, random));
    }

    @Override
    public int stepLimit() {
        return (int) Math.min(
                Integer.MAX_VALUE, Referee.stepLimit(rules(), field.fighters().size()));
    }

    @Override
    public Option<Bot<SkirmishView>> heuristic() {
        return Option.some(Captain.HEURISTIC);
    }

    @Override
    public OptionalDouble evaluate(SkirmishState state, Seat seat) {
        return OptionalDouble.of(
                turn(state) instanceof Turn.Over over
                        ? Worth.of(over.result(), seat)
                        : Outlook.of(state.field(), Side.of(seat)));
    }

    /** A shot, a charge or a feat is settled once its last die is rolled; a fight, from its first split to its last wound. */
    @Override
    public boolean isSettled(SkirmishState state) {
        return Referee.isSettled(state.position);
    }
}

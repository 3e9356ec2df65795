package io.github.hasard.unpourtous.games;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.bots.Captain;
import io.github.hasard.unpourtous.bots.Outlook;
import io.github.hasard.unpourtous.duel.CallingOut;
import io.github.hasard.unpourtous.play.Correction;
import io.github.hasard.unpourtous.play.Fray;
import io.github.hasard.unpourtous.play.Sides;
import io.github.hasard.unpourtous.play.Sighting;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.setup.Options;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.turn.Referee;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** A skirmish or a duel: the same rules, for other stakes. */
public final class SkirmishGame extends PositionGame<Fray, SkirmishState, SkirmishView> implements Skirmish {
    private static final Seq<Ruling> RULINGS =
            Array.of(Ruling.DIVE_FOR_COVER, Ruling.TRAPPED, Ruling.BOTTE_SKIPS_FIRST_FOE, Ruling.DAGGER_ADDS_A_DIE);
    private static final Seq<Ruling> DUEL_RULINGS = RULINGS.tail();
    private static final String STREET = "street";
    private static final String GROUND = "duelling-ground";

    private final Setup setup;
    private final Battlefield field;
    private final Transition<SkirmishState> opening;

    private SkirmishGame(Setup setup, Stakes stakes) {
        super(FullSkirmish::new);
        this.setup = setup;
        field = Options.read(setup, stakes == Stakes.HONOUR ? SkirmishGame::readDuel : SkirmishGame::readSkirmish)
                .get();
        opening = Referee.start(field, FullSkirmish::new);
    }

    /** The standard skirmish. */
    public static Skirmish ofWarbands() {
        return new SkirmishGame(Options.standard("skirmish"), Stakes.THE_FIELD);
    }

    /** The standard duel. */
    public static Skirmish ofHonour() {
        return new SkirmishGame(Options.standard("duel"), Stakes.HONOUR);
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

    @Override
    public Rulebook rules() {
        return field.rules();
    }

    @Override
    public Skirmish between(Roster first, Roster second) {
        Json options = setup.options()
                .with("first", Options.write(rules(), first))
                .with("second", Options.write(rules(), second));
        return with(setup.withOptions(options));
    }

    @Override
    public Skirmish on(Table table) {
        return withOption("table", rules().write(table));
    }

    @Override
    public Transition<SkirmishState> from(Battlefield position) {
        Table table = position.table();
        if (position.fighters().isEmpty()) {
            throw new IllegalArgumentException("A position needs fighters.");
        }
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
        return Referee.start(position, FullSkirmish::new);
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
    protected Position<Fray> position(SkirmishState state) {
        return ((FullSkirmish) state).position();
    }

    @Override
    protected SkirmishView seenBy(Seat seat, Position<Fray> position) {
        return new SeatView(Sighting.of(position, Side.of(seat)));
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
        return Option.some(Captain.HEURISTIC);
    }

    @Override
    public OptionalDouble evaluate(SkirmishState state, Seat seat) {
        return OptionalDouble.of(
                turn(state) instanceof Turn.Over over
                        ? over.result().worthTo(seat)
                        : Outlook.of(state.field(), Side.of(seat)));
    }

    /** A shot, a charge or a feat is settled once its last die is rolled; a fight, from its first split to its last wound. */
    @Override
    public boolean isSettled(SkirmishState state) {
        return Referee.isSettled(position(state));
    }
}

package io.github.hasard.unpourtous.series;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.bots.Captain;
import io.github.hasard.unpourtous.bots.Outlook;
import io.github.hasard.unpourtous.bots.Steward;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.career.CampaignTables;
import io.github.hasard.unpourtous.career.Reckon;
import io.github.hasard.unpourtous.games.SkirmishGame;
import io.github.hasard.unpourtous.play.Correction;
import io.github.hasard.unpourtous.play.Sides;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.setup.Options;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.turn.Referee;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** The campaign as a game. Its turns are those of the skirmish or the steps in progress. */
public final class CampaignGame implements Campaign {
    private static final Seq<Ruling> RULINGS = Array.of(Ruling.values());
    private static final int MOST_GAMES = 100;

    /** Plays any skirmish's states, whatever its rules. */
    private static final Lazy<Skirmish> SKIRMISHES = Lazy.of(SkirmishGame::ofWarbands);

    private final Setup setup;
    private final Series series;
    private final Skirmish skirmishes;
    private final Transition<CampaignState> opening;

    private CampaignGame(Setup setup) {
        this.setup = setup;
        Tuple2<Series, Seq<Roster>> read =
                Options.read(setup, CampaignGame::read).get();
        series = read._1;
        skirmishes = series.skirmishes();
        opening = series.open(read._2);
    }

    /** The standard campaign. */
    public static Campaign standard() {
        return new CampaignGame(Options.standard("campaign"));
    }

    /** The series, and the two warbands that begin it. */
    private static Option<Tuple2<Series, Seq<Roster>>> read(Options given) {
        Options options = given.with(RULINGS).withTurnLimit();
        Rulebook rules = options.rules();
        CampaignTables tables = options.campaign();
        int games = options.node().or("games", tables.games(), count -> count.whole(1, MOST_GAMES));
        Seq<Table> grounds = options.node().find("table").isDefined()
                ? options.table("").toArray()
                : tables.grounds().map(rules::table);
        return Option.sequence(Array.of(options.roster(Side.FIRST), options.roster(Side.SECOND)))
                .map(rosters -> {
                    // Each table must have room for the largest warbands that recruiting could make.
                    Seq<Roster> largest = rosters.map(roster -> roster.withMembers(roster.members()
                            .take(1)
                            .flatMap(member -> Array.fill(mostFighters(rules), member.withAbsence(0)))));
                    grounds.forEach(ground -> {
                        var unused = options.muster(ground, largest.head(), largest.last());
                    });
                    return Tuple.of(new Series(rules, tables, grounds, games, SKIRMISHES.get()), rosters);
                });
    }

    private static int mostFighters(Rulebook rules) {
        return rules.get(Figure.MOST_MEMBERS)
                + rules.hiredSwords()
                        .map(type -> type.limit().getOrElse(1))
                        .sum()
                        .intValue();
    }

    @Override
    public Rulebook rules() {
        return series.rules();
    }

    @Override
    public Campaign between(Roster first, Roster second) {
        return with(setup.withOptions(setup.options()
                .with("first", Options.write(rules(), first))
                .with("second", Options.write(rules(), second))));
    }

    @Override
    public String title() {
        return "Un pour tous!: a campaign";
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
    public Campaign with(Setup other) {
        return new CampaignGame(other);
    }

    @Override
    public Map<String, String> options() {
        Rulebook rules = Rulebook.of(setup.data());
        Map<String, String> own = LinkedHashMap.of(
                "games",
                "1 to " + MOST_GAMES + "; default " + series.tables().games(),
                "table",
                Options.describeTable(rules, series.tables().grounds().mkString("", ", ", " in turn")));
        return Options.describe(rules, own, RULINGS);
    }

    @Override
    public Seq<Seat> seats() {
        return Sides.SEATS;
    }

    @Override
    public Transition<CampaignState> opening() {
        return opening;
    }

    @Override
    public Turn turn(CampaignState state) {
        if (state.skirmish().isDefined()) {
            return skirmishes.turn(state.skirmish().get());
        }
        return full(state).aftermath().isDefined()
                ? full(state).aftermath().get().position().turn()
                : new Turn.Over(full(state).standing().result().get());
    }

    @Override
    public Either<Refusal, Transition<CampaignState>> play(CampaignState state, Move move) {
        if (state.skirmish().isDefined()) {
            return skirmishes
                    .play(state.skirmish().get(), move)
                    .map(next -> full(state).series().inSkirmish(full(state).standing(), next.state(), next.events()));
        }
        return full(state)
                .aftermath()
                .toEither(Refusal.gameOver())
                .flatMap(steps -> steps.position().play(move, FullAftermath::new))
                .map(next -> full(state).series().inAftermath(full(state).standing(), next.state(), next.events()));
    }

    @Override
    public Either<Refusal, Move> parse(CampaignState state, String text) {
        return state.skirmish().isDefined()
                ? skirmishes.parse(state.skirmish().get(), text)
                : full(state)
                        .aftermath()
                        .toEither(Refusal.gameOver())
                        .flatMap(steps -> steps.position().parse(text));
    }

    @Override
    public CampaignView view(CampaignState state, Seat seat) {
        seat.requireAmong(seats());
        return new SeatCampaign(
                seat,
                full(state).series(),
                full(state).standing(),
                state.skirmish().map(skirmish -> skirmishes.view(skirmish, seat)),
                full(state).aftermath().map(steps -> new SeatAftermath(steps, seat)));
    }

    @Override
    public CampaignState imagine(CampaignView view, RandomGenerator random) {
        return new FullCampaign(
                ((SeatCampaign) view).series(),
                ((SeatCampaign) view).standing(),
                view.skirmish().map(seen -> skirmishes.imagine(seen, random)),
                view.aftermath().map(seen -> ((SeatAftermath) seen).state()));
    }

    @Override
    public int stepLimit() {
        int most = mostFighters(rules());
        long aGame = Referee.stepLimit(rules(), 2 * most) + 2L * Reckon.stepLimit(series.tables(), most);
        return (int) Math.min(Integer.MAX_VALUE, aGame * series.games());
    }

    @Override
    public Option<Bot<CampaignView>> heuristic() {
        return Option.some((view, moves, random) -> view.skirmish().isDefined()
                ? Captain.HEURISTIC.choose(view.skirmish().get(), moves, random)
                : Steward.HEURISTIC.choose(view.aftermath().get(), moves, random));
    }

    /** Counts the games won, the prospects of the one being played, and a little for renown. */
    @Override
    public OptionalDouble evaluate(CampaignState state, Seat seat) {
        if (full(state).standing().result().isDefined()) {
            return OptionalDouble.of(full(state).standing().result().get().worthTo(seat));
        }
        Side side = Side.of(seat);
        double present = state.skirmish()
                .map(skirmish -> 2 * Outlook.of(skirmish.field(), side) - 1)
                .getOrElse(0.0);
        double renown = (rules().renown(state.roster(side)) - rules().renown(state.roster(side.enemy()))) / 100.0;
        double lead = state.victories(side) - state.victories(side.enemy()) + present + renown;
        return OptionalDouble.of(0.5 + lead / (2 * (1.5 + Math.abs(lead))));
    }

    @Override
    public boolean isSettled(CampaignState state) {
        return state.skirmish().map(skirmishes::isSettled).getOrElse(true);
    }

    @Override
    public String toString() {
        return title();
    }

    private static FullCampaign full(CampaignState state) {
        return (FullCampaign) state;
    }
}

package io.github.hasard.unpourtous.series;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.unpourtous.bots.Steward;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.career.Ledger;
import io.github.hasard.unpourtous.career.Reckon;
import io.github.hasard.unpourtous.play.Correction;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.setup.Options;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** The steps after a game for one warband, as a game with one seat. */
public final class AftermathGame extends PositionGame<Ledger, AftermathState, AftermathView> {
    private static final Seat PLAYER = Seat.of(0, "player");

    private final Setup setup;
    private final Ledger ledger;
    private final Transition<AftermathState> opening;

    private AftermathGame(Setup setup) {
        super(FullAftermath::new);
        this.setup = setup;
        ledger = Options.read(setup, AftermathGame::read).get();
        opening = Reckon.start(ledger, FullAftermath::new);
    }

    /**
     * The steps that follow a reported game.
     *
     * @throws io.github.hasard.data.DataException if the roster is not legal, or the report names someone who did not
     *     play
     */
    public static AftermathGame of(Rulebook rules, Roster roster, Report report) {
        Json options =
                Json.object().with("roster", Options.write(rules, roster)).with("report", report);
        return new AftermathGame(Options.standard("aftermath")
                .withRevision(rules.revision())
                .withData(rules.data())
                .withOptions(options));
    }

    /** The steps with no options. */
    public static AftermathGame standard() {
        return new AftermathGame(Options.standard("aftermath"));
    }

    private static Option<Ledger> read(Options given) {
        Options options = given.with(Array.of(Ruling.UNDERDOG));
        Option<Node> report = options.node().find("report");
        return options.roster("roster", "musketeers")
                .map(roster -> new Ledger(
                        options.rules(),
                        options.campaign(),
                        PLAYER,
                        roster,
                        report.map(node -> ReportFormat.read(node, roster)).getOrElse(Report.defeat()),
                        ""));
    }

    @Override
    public String title() {
        return "Un pour tous!: after the game";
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
    public AftermathGame with(Setup other) {
        return new AftermathGame(other);
    }

    @Override
    public Map<String, String> options() {
        return LinkedHashMap.of(
                "roster",
                "the name of a ready-made roster, or a whole one; default musketeers",
                "report",
                "won, enemy-renown, and members: a list of name, out-of-action, lamed, victims and duels-won",
                Names.of(Ruling.UNDERDOG),
                Options.describe(Rulebook.of(setup.data()), Ruling.UNDERDOG));
    }

    @Override
    public Seq<Seat> seats() {
        return Array.of(PLAYER);
    }

    @Override
    public Transition<AftermathState> opening() {
        return opening;
    }

    @Override
    protected Position<Ledger> position(AftermathState state) {
        return ((FullAftermath) state).position();
    }

    @Override
    protected AftermathView seenBy(Seat seat, Position<Ledger> position) {
        return new SeatAftermath(new FullAftermath(position), seat);
    }

    @Override
    public AftermathState imagine(AftermathView view, RandomGenerator random) {
        return ((SeatAftermath) view).state();
    }

    @Override
    public int stepLimit() {
        return Reckon.stepLimit(ledger.tables(), ledger.roster().members().size());
    }

    @Override
    public Option<Bot<AftermathView>> heuristic() {
        return Option.some(Steward.HEURISTIC);
    }
}

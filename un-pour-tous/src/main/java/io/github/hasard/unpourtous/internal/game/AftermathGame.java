package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.bot.AftermathHeuristic;
import io.github.hasard.unpourtous.internal.load.OptionsReader;
import io.github.hasard.unpourtous.internal.load.Settings;
import io.github.hasard.unpourtous.internal.load.SetupReader;
import io.github.hasard.unpourtous.internal.rules.campaign.AfterTheGame;
import io.github.hasard.unpourtous.internal.show.AftermathSeatView;
import io.github.hasard.unpourtous.internal.show.Keys;
import io.github.hasard.unpourtous.internal.show.ViewForms;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** The steps after a game for one warband, as a game with one seat. */
public final class AftermathGame extends PositionGame<Ledger, AftermathState, AftermathView> {

    private final Setup setup;
    private final Ledger ledger;
    private final Transition<AftermathState> opening;

    private AftermathGame(Setup setup) {
        super(FullAftermath::new);
        this.setup = setup;
        ledger = SetupReader.aftermath(setup);
        opening = Position.start(ledger, AfterTheGame.STEPS, FullAftermath::new);
    }

    /**
     * The steps that follow a reported game.
     *
     * @throws io.github.hasard.data.DataException if the roster is not legal, or the report names someone who did not
     *     play
     */
    public static AftermathGame of(Rulebook rules, Roster roster, Report report) {
        Json options =
                Json.object().with("roster", OptionsReader.write(rules, roster)).with("report", report);
        return new AftermathGame(OptionsReader.standard("aftermath")
                .withRevision(rules.revision())
                .withData(rules.data())
                .withOptions(options));
    }

    /** The steps with no options. */
    public static AftermathGame standard() {
        return new AftermathGame(OptionsReader.standard("aftermath"));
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
    public Seq<Setting<?>> settings() {
        return new Settings(Rulebook.of(setup.data())).ofAftermath();
    }

    @Override
    protected Kinds ownKinds() {
        return AllKinds.afterAGame(
                new Keys(ledger.rules(), Array.of(ledger.roster().name())));
    }

    @Override
    public Form<AftermathView> viewForm() {
        return ViewForms.AFTERMATH;
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Seq<Seat> seats() {
        return Array.of(Ledger.PLAYER);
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
        return new AftermathSeatView(position, seat);
    }

    @Override
    public AftermathState imagine(AftermathView view, RandomGenerator random) {
        return new FullAftermath(((AftermathSeatView) view).position());
    }

    @Override
    public int stepLimit() {
        return AfterTheGame.stepLimit(ledger.tables(), ledger.roster().members().size());
    }

    @Override
    public Option<Bot<AftermathView>> heuristic() {
        return Option.some(AftermathHeuristic.PLAYER);
    }
}

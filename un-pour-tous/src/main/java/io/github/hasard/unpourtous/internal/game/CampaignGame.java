package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.PositionGame;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.house.UnPourTousRule;
import io.github.hasard.unpourtous.internal.bot.AftermathHeuristic;
import io.github.hasard.unpourtous.internal.bot.Evaluation;
import io.github.hasard.unpourtous.internal.bot.Heuristic;
import io.github.hasard.unpourtous.internal.load.OptionsReader;
import io.github.hasard.unpourtous.internal.load.Settings;
import io.github.hasard.unpourtous.internal.load.SetupReader;
import io.github.hasard.unpourtous.internal.rules.campaign.AfterTheGame;
import io.github.hasard.unpourtous.internal.rules.muster.RosterCheck;
import io.github.hasard.unpourtous.internal.rules.sequence.Referee;
import io.github.hasard.unpourtous.internal.show.CampaignSeatView;
import io.github.hasard.unpourtous.internal.show.Keys;
import io.github.hasard.unpourtous.internal.show.ViewForms;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/** The campaign as a game. Its turns are those of the skirmish or the steps in progress. */
public final class CampaignGame extends PositionGame<CampaignWorld, CampaignState, CampaignView> implements Campaign {
    private final Setup setup;
    private final CampaignWorld.Schedule schedule;
    private final Transition<CampaignState> opening;

    private CampaignGame(Setup setup) {
        super(FullCampaign::new);
        this.setup = setup;
        SetupReader.Course course = SetupReader.campaign(setup);
        schedule = course.world().schedule();
        opening = Position.start(course.world(), Agenda.of(course.next()), FullCampaign::new);
    }

    /** The standard campaign. */
    public static Campaign standard() {
        return new CampaignGame(OptionsReader.standard("campaign"));
    }

    @Override
    public Rulebook rules() {
        return schedule.rules();
    }

    @Override
    public Campaign between(Roster first, Roster second) {
        return with(OptionsReader.between(setup, rules(), first, second));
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
    public Seq<Setting<?>> settings() {
        return new Settings(Rulebook.of(setup.data())).ofCampaign();
    }

    @Override
    protected Kinds ownKinds() {
        var keys = new Keys(rules(), position(start()).world().rosters().map(Roster::name));
        return AllKinds.ofASkirmish(keys).plus(AllKinds.afterAGame(keys));
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof UnPourTousRule;
    }

    @Override
    public Form<CampaignView> viewForm() {
        return ViewForms.CAMPAIGN;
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
    public Transition<CampaignState> opening() {
        return opening;
    }

    @Override
    protected Position<CampaignWorld> position(CampaignState state) {
        return ((FullCampaign) state).position();
    }

    @Override
    protected CampaignView seenBy(Seat seat, Position<CampaignWorld> position) {
        return CampaignSeatView.of(position, seat);
    }

    @Override
    public CampaignState imagine(CampaignView view, RandomGenerator random) {
        var seen = (CampaignSeatView) view;
        Option<Position<World>> skirmish = seen.sighting().map(sighting -> Referee.imagine(sighting, random));
        return new FullCampaign(Position.of(seen.known().withSkirmish(skirmish), seen.agenda()));
    }

    @Override
    public int stepLimit() {
        int most = RosterCheck.mostFighters(rules());
        long aGame = Referee.stepLimit(rules(), 2 * most) + 2L * AfterTheGame.stepLimit(schedule.tables(), most);
        return (int) Math.min(Integer.MAX_VALUE, aGame * schedule.games());
    }

    @Override
    public Option<Bot<CampaignView>> heuristic() {
        return Option.some((view, moves, random) -> view.skirmish().isDefined()
                ? Heuristic.PLAYER.choose(view.skirmish().get(), moves, random)
                : AftermathHeuristic.PLAYER.choose(view.aftermath().get(), moves, random));
    }

    @Override
    public OptionalDouble evaluate(CampaignState state, Seat seat) {
        return OptionalDouble.of(
                turn(state) instanceof Turn.Over over
                        ? over.result().worthTo(seat)
                        : Evaluation.of(rules(), state, Side.of(seat)));
    }

    @Override
    public OptionalInt round(CampaignState state) {
        return state.skirmish()
                .fold(
                        OptionalInt::empty,
                        skirmish -> OptionalInt.of(skirmish.field().turn()));
    }

    @Override
    public boolean isSettled(CampaignState state) {
        return position(state).world().skirmish().forAll(Referee::isSettled);
    }
}

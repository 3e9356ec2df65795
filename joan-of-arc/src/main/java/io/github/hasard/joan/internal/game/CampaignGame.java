package io.github.hasard.joan.internal.game;

import io.github.hasard.data.Form;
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
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.internal.bot.Evaluation;
import io.github.hasard.joan.internal.bot.Heuristic;
import io.github.hasard.joan.internal.load.CampaignPosition;
import io.github.hasard.joan.internal.load.CampaignReader;
import io.github.hasard.joan.internal.load.Settings;
import io.github.hasard.joan.internal.rules.sequence.EndOfAction;
import io.github.hasard.joan.internal.show.CampaignSeatView;
import io.github.hasard.joan.internal.show.ViewForms;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Itinerary;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** The campaign as a game. */
public final class CampaignGame extends PositionGame<CampaignWorld, CampaignState, CampaignView> {

    private static final int STEPS_BETWEEN_BATTLES = 10;

    /** The lead in Scheme Points that makes a win about three times as likely as a loss. */
    private static final double CLEAR_LEAD = 30;

    private final Setup setup;
    private final Itinerary itinerary;
    private final Transition<CampaignState> opening;

    public CampaignGame(Setup setup) {
        super(FullCampaign::new);
        this.setup = setup.requireRevisionUpTo(Scenario.LATEST_REVISION);
        this.itinerary = CampaignReader.read(setup);
        this.opening = CampaignPosition.begin(setup, itinerary, FullCampaign::new);
    }

    @Override
    public String title() {
        return "Joan of Arc: the campaign";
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
    public CampaignGame with(Setup other) {
        return new CampaignGame(other);
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_CAMPAIGN;
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof JoanOfArcRule;
    }

    @Override
    protected Kinds ownKinds() {
        return AllKinds.ofCampaign(itinerary);
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Form<CampaignView> viewForm() {
        return ViewForms.CAMPAIGN;
    }

    @Override
    public Seq<Seat> seats() {
        return itinerary.seats();
    }

    @Override
    public Transition<CampaignState> opening() {
        return opening;
    }

    @Override
    protected Position<CampaignWorld> position(CampaignState state) {
        return FullCampaign.of(state);
    }

    @Override
    protected CampaignView seenBy(Seat seat, Position<CampaignWorld> position) {
        return CampaignSeatView.of(position, seat);
    }

    @Override
    public CampaignState imagine(CampaignView view, RandomGenerator random) {
        return new FullCampaign(((CampaignSeatView) view).imagine(random));
    }

    @Override
    public int stepLimit() {
        int added = opening.state().battle().map(BattleGame::added).getOrElse(0);
        long steps = itinerary
                .legs()
                .map(leg -> BattleGame.stepLimit(leg.scenario(), added) + STEPS_BETWEEN_BATTLES)
                .sum()
                .longValue();
        return (int) Math.min(Integer.MAX_VALUE, steps);
    }

    @Override
    public boolean isSettled(CampaignState state) {
        return FullCampaign.of(state).world().battle().forAll(battle -> EndOfAction.isSettled(battle.agenda()));
    }

    /** Between battles it takes the first move: it plays what it can, and reports that nobody scored. */
    @Override
    public Option<Bot<CampaignView>> heuristic() {
        var captain = new Heuristic();
        return Option.some((view, moves, random) -> view.battle()
                .map(battle -> captain.choose(battle, moves, random))
                .getOrElse(moves::head));
    }

    /** In the last battle, the outlook there. Before it, the Scheme Points in hand and the outlook of the battle. */
    @Override
    public OptionalDouble evaluate(CampaignState state, Seat seat) {
        if (turn(state) instanceof Turn.Over over) {
            return OptionalDouble.of(over.result().worthTo(seat));
        }
        CampaignWorld world = FullCampaign.of(state).world();
        double outlook =
                world.battle().map(battle -> Evaluation.of(battle, seat)).getOrElse(0.5);
        if (world.isAtLastChapter()) {
            return OptionalDouble.of(outlook);
        }
        double lead = state.schemePoints(Side.of(seat))
                - state.schemePoints(Side.of(seat).enemy())
                + 16 * (outlook - 0.5);
        return OptionalDouble.of(0.5 + 0.5 * lead / (CLEAR_LEAD + Math.abs(lead)));
    }
}

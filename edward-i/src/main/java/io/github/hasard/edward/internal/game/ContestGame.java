package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.CampaignReader;
import io.github.hasard.edward.internal.load.ContestReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.FieldReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.rules.campaign.Intrigue;
import io.github.hasard.edward.internal.rules.campaign.WarChest;
import io.github.hasard.edward.internal.rules.combat.FoughtResult;
import io.github.hasard.edward.internal.rules.field.turn.Opening;
import io.github.hasard.edward.internal.rules.muster.Sally;
import io.github.hasard.edward.internal.show.ContestKinds;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.show.ViewForm;
import io.github.hasard.edward.internal.show.field.FieldForms;
import io.github.hasard.edward.internal.show.field.FieldKinds;
import io.github.hasard.edward.internal.show.field.FieldSight;
import io.github.hasard.edward.internal.world.Progress;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** The ten seasons for two players, with each battle fought on the grid unless the options say otherwise. */
public final class ContestGame extends EdwardGame {
    private static final Form<EdwardView> VIEW =
            ViewForm.OF_CONTEST.field("field", EdwardView::field, FieldForms.VIEW.orNull());

    /** More units than both armies can have: two hundred each by the stated limits, and a card's. */
    private static final int MOST_UNITS = 500;

    private final int seasons;
    private final FieldFigures field;

    private ContestGame(CampaignReader.Start start, FieldFigures field) {
        super(
                start.world(),
                CampaignGame.agenda(
                        start,
                        new Sally.SetOut()
                                .andThen(
                                        start.battles() == Settings.Battles.FOUGHT
                                                ? new FoughtResult(field)
                                                : CampaignGame.settlement(start))));
        this.seasons = start.world().figures().victory().seasons();
        this.field = field;
    }

    public static ContestGame bundled() {
        var setup = new Setup(ContestReader.GAME, REVISION, Json.object(), ContestReader.bundled());
        return new ContestGame(CampaignReader.read(DataReader.read(setup)), FieldReader.read(setup.data()));
    }

    @Override
    public String title() {
        return "Edward I: the campaign for two players";
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Data that is merely equal may list its keys in another order.
    public ContestGame with(Setup setup) {
        return new ContestGame(
                CampaignReader.read(figuresUnder(setup)),
                setup.data() == data() ? field : FieldReader.read(setup.data()));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_CONTEST;
    }

    @Override
    public Form<? super EdwardView> viewForm() {
        return VIEW;
    }

    @Override
    protected Kinds ownKinds() {
        return CampaignGame.DECISIONS
                .withDecisions(Intrigue.DECISION, WarChest.DECISION, Sally.DECISION)
                .plus(super.ownKinds())
                .plus(ContestKinds.ALL)
                .plus(FieldKinds.ALL);
    }

    @Override
    protected EdwardView seenBy(Seat seat, Position<World> position) {
        Option<Position<Field>> fought = FoughtResult.field(position.world());
        return fought.isEmpty()
                ? super.seenBy(seat, position)
                : SeatView.of(position, FieldSight.of(fought.get(), seat));
    }

    @Override
    public EdwardState imagine(EdwardView view, RandomGenerator random) {
        if (view.field().isEmpty()) {
            return super.imagine(view, random);
        }
        var seen = (SeatView) view;
        return new State(Position.of(
                FoughtResult.with(seen.world(), ((FieldSight) seen.field().get()).imagine(random)), seen.agenda()));
    }

    /** The odds of a move in council stop short of the march, whose many rolls would bury them. */
    @Override
    public boolean isSettled(EdwardState state) {
        Position<World> position = position(state);
        return super.isSettled(state)
                || (position.agenda().top() instanceof Progress step
                        && step.underway(position.world()).stage() == Underway.Stage.MARCH);
    }

    @Override
    public int stepLimit() {
        return (int) Math.min(
                Integer.MAX_VALUE, super.stepLimit() + (long) mostBattles() * Opening.stepLimit(field, MOST_UNITS));
    }

    @Override
    int mostBattles() {
        return seasons * Region.values().length;
    }
}

package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.ContestReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.rules.campaign.Intrigue;
import io.github.hasard.edward.internal.rules.campaign.WarChest;
import io.github.hasard.edward.internal.rules.combat.QuickResult;
import io.github.hasard.edward.internal.rules.combat.TableResult;
import io.github.hasard.edward.internal.rules.muster.Sally;
import io.github.hasard.edward.internal.rules.sequence.Season;
import io.github.hasard.edward.internal.show.ContestKinds;
import io.github.hasard.edward.internal.show.ViewForm;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The ten seasons for two players. */
public final class ContestGame extends EdwardGame {
    private final int seasons;

    private ContestGame(Figures figures) {
        super(
                World.of(figures, Realm.of(figures.money().openingBase()), Option.none()),
                Agenda.of(new Season(new Sally.SetOut().andThen(settlement(figures.setup())))));
        seasons = figures.victory().seasons();
    }

    public static ContestGame bundled() {
        return new ContestGame(
                DataReader.read(new Setup(ContestReader.GAME, REVISION, Json.object(), ContestReader.bundled())));
    }

    @Override
    public String title() {
        return "Edward I: the campaign for two players";
    }

    @Override
    public ContestGame with(Setup setup) {
        return new ContestGame(figuresUnder(setup));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_CAMPAIGN;
    }

    @Override
    public Form<? super EdwardView> viewForm() {
        return ViewForm.OF_CONTEST;
    }

    @Override
    protected Kinds ownKinds() {
        return CampaignGame.DECISIONS
                .withDecisions(Intrigue.DECISION, WarChest.DECISION, Sally.DECISION)
                .plus(super.ownKinds())
                .plus(ContestKinds.ALL);
    }

    @Override
    int mostBattles() {
        return seasons * Region.values().length;
    }

    private static Effect<World> settlement(Setup setup) {
        return switch (setup.options().decode(Settings.BATTLES::read)) {
            case QUICK -> new QuickResult();
            case TABLE -> new TableResult();
        };
    }
}

package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.load.CampaignReader;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.Settings;
import io.github.hasard.edward.internal.rules.campaign.Garrisons;
import io.github.hasard.edward.internal.rules.campaign.LeadInPerson;
import io.github.hasard.edward.internal.rules.campaign.SendArmy;
import io.github.hasard.edward.internal.rules.campaign.Taxes;
import io.github.hasard.edward.internal.rules.combat.QuickResult;
import io.github.hasard.edward.internal.rules.combat.TableResult;
import io.github.hasard.edward.internal.rules.sequence.NextBattle;
import io.github.hasard.edward.internal.rules.sequence.Season;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.vavr.collection.Seq;

/** The ten seasons, in which every strategic decision is Edward's. */
public final class CampaignGame extends EdwardGame {
    static final Kinds DECISIONS = Kinds.none()
            .withDecisions(
                    Taxes.DECISION,
                    Garrisons.DECISION,
                    SendArmy.DECISION,
                    LeadInPerson.DECISION,
                    NextBattle.DECISION,
                    TableResult.DECISION);

    private final int seasons;

    private CampaignGame(Figures figures) {
        this(CampaignReader.read(figures));
    }

    private CampaignGame(CampaignReader.Start start) {
        super(start.world(), agenda(start, settlement(start)));
        seasons = start.world().figures().victory().seasons();
    }

    public static CampaignGame of(Data data) {
        return new CampaignGame(DataReader.read(new Setup("edward-i", REVISION, Json.object(), data)));
    }

    @Override
    public String title() {
        return "Edward I: the campaign";
    }

    @Override
    public CampaignGame with(Setup setup) {
        return new CampaignGame(figuresUnder(setup));
    }

    @Override
    public Seq<Setting<?>> settings() {
        return Settings.OF_CAMPAIGN;
    }

    @Override
    protected Kinds ownKinds() {
        return DECISIONS.plus(super.ownKinds());
    }

    @Override
    int mostBattles() {
        return seasons * Region.values().length;
    }

    /** For a campaign whose battles are not fought on the grid. */
    static Effect<World> settlement(CampaignReader.Start start) {
        return start.battles() == Settings.Battles.TABLE ? new TableResult() : new QuickResult();
    }

    static Agenda<World> agenda(CampaignReader.Start start, Step<World> settlement) {
        var season = new Season(settlement);
        return Agenda.of(start.phase().map(season::from).getOrElse(season));
    }
}

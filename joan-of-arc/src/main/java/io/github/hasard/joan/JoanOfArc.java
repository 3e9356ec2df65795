package io.github.hasard.joan;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.combat.DiceBox;
import io.github.hasard.joan.internal.game.BattleGame;
import io.github.hasard.joan.internal.game.CampaignGame;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.Tuple2;
import io.vavr.collection.Array;

/**
 * The games of the <i>Time of Legends: Joan of Arc</i> Compendium. Each is for two players, or for four after
 * {@code withOption("players", 4)}, and takes corrections to its figures through {@code withData}. Making a game reads
 * and checks its data, so keep the one that you get.
 */
public final class JoanOfArc {

    private static final String FOLDER = "/META-INF/hasard/joan-of-arc/";

    private JoanOfArc() {}

    /** Visiting Chinon: a search for the King among his courtiers, some of whom are English agents. */
    public static Game<BattleState, BattleView> chinon() {
        return battle("chinon");
    }

    /** The Battle of Meung-sur-Loire: a fight for a bridge, with a Bear in the woods. */
    public static Game<BattleState, BattleView> meung() {
        return battle("meung");
    }

    /** Joan of Arc's Capture in Compiègne: a sortie against growing odds. */
    public static Game<BattleState, BattleView> compiegne() {
        return battle("compiegne");
    }

    /** Joan of Arc's Liberation: a rescue from one of five secret places, by stealth and bribes. */
    public static Game<BattleState, BattleView> liberation() {
        return battle("liberation");
    }

    /**
     * The nine scenarios in order, with Scheme Points carried from each to the next. Five are in other boxes: by
     * default house stand-ins are played for them, and {@code withOption("others", "report")} takes their results from
     * your table instead.
     */
    public static Game<CampaignState, CampaignView> campaign() {
        Json root = bundled("campaign.json").json();
        Json scenarios = Json.object();
        for (String name : root.get("chapters").get().entries().map(Tuple2::_1)) {
            scenarios = scenarios.with(
                    name,
                    Data.bundled(JoanOfArc.class, FOLDER + name + ".json")
                            .json()
                            .get("scenario"));
        }
        return new CampaignGame(setup("campaign", new Data(root.with("scenarios", scenarios))));
    }

    /**
     * A battle of your own, with the standard dice and cards.
     *
     * @param data an object with a whole {@code scenario}, and any {@code cards} or other figures to add or change
     * @throws io.github.hasard.data.DataException with every fault found in it
     */
    public static Game<BattleState, BattleView> scenario(Json data) {
        return scenario().withData(data);
    }

    /** A small example battle, which stands until {@code withData} gives the game a whole {@code scenario}. */
    public static Game<BattleState, BattleView> scenario() {
        return new BattleGame(setup("scenario", bundled("example.json")));
    }

    /** The standard dice. */
    public static DiceBox dice() {
        return bundled().json().get("dice").get().decode(DiceBox::read);
    }

    private static Game<BattleState, BattleView> battle(String name) {
        return new BattleGame(setup(name, bundled(name + ".json")));
    }

    private static Setup setup(String name, Data data) {
        return new Setup("joan-of-arc/" + name, Scenario.LATEST_REVISION, Json.object(), data);
    }

    private static Data bundled(String... more) {
        return Data.bundled(
                JoanOfArc.class,
                Array.of("box.json", "cards.json")
                        .appendAll(Array.of(more))
                        .map(FOLDER::concat)
                        .toJavaArray(String[]::new));
    }
}

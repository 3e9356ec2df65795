package io.github.hasard.joan;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.battle.Battle;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.combat.DiceBox;
import io.github.hasard.joan.play.BattleGame;
import io.vavr.collection.Array;

/**
 * The games of the <i>Time of Legends: Joan of Arc</i> Compendium. Each is for two players, or for four after
 * {@code withOption("players", 4)}, and takes corrections to its figures through {@code withData}. Making a game reads
 * and checks its data, so keep the one that you get.
 */
public final class JoanOfArc {

    private static final int REVISION = 1;
    private static final String FOLDER = "/META-INF/hasard/joan-of-arc/";

    private JoanOfArc() {}

    /** The Battle of Meung-sur-Loire: a fight for a bridge, with a Bear in the woods. */
    public static Game<Battle, BattleView> meung() {
        return battle("meung");
    }

    /** Joan of Arc's Capture in Compiègne: a sortie against growing odds. */
    public static Game<Battle, BattleView> compiegne() {
        return battle("compiegne");
    }

    /**
     * A battle of your own, with the standard dice and cards.
     *
     * @param data an object with a whole {@code scenario}, and any {@code cards} or other figures to add or change
     * @throws DataException with every fault found in it
     */
    public static Game<Battle, BattleView> scenario(Json data) {
        return new BattleGame(setup("scenario", bundled().overriddenBy(data)));
    }

    /** The standard dice. */
    public static DiceBox dice() {
        return bundled().json().get("dice").get().decode(DiceBox::read);
    }

    private static Game<Battle, BattleView> battle(String name) {
        return new BattleGame(setup(name, bundled(name + ".json")));
    }

    private static Setup setup(String name, Data data) {
        return new Setup("joan-of-arc/" + name, REVISION, Json.object(), data);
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

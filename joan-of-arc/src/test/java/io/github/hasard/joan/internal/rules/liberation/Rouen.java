package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;

/** Small positions at the Liberation. */
final class Rouen {

    static final Game<BattleState, BattleView> GAME = JoanOfArc.liberation();

    private Rouen() {}

    /** Joan is in house-1, off 2B.2; the Soothsayer is in house-2, off 16A.4; Sergeants are in the other sites. */
    static Scene with(String... units) {
        return Scene.of(GAME, units).edit(world -> {
            Array<Area> sites = Prison.of(world).sites();
            Map<String, String> faces = LinkedHashMap.of("house-1", SiteTokens.JOAN, "house-2", SiteTokens.SOOTHSAYER);
            return world.with(new SiteTokens(
                    sites.map(site -> faces.getOrElse(site.name(), SiteTokens.SERGEANTS)), 2, sites.toList()));
        });
    }

    /** La Hire has freed Joan, the armies have deployed, and his activation is over. */
    static Scene freed(String... units) {
        Scene scene = with(units).put("la-hire@2B.2").activate("la-hire").play("move la-hire house-1");
        while (scene.moves("order").isEmpty()) {
            scene = scene.play(scene.moves().last());
        }
        return scene;
    }
}

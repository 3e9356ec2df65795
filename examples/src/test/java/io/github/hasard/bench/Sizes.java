package io.github.hasard.bench;

import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;

/** Games made {@code times} their usual size, at the same density. */
final class Sizes {
    private Sizes() {}

    /** Two lines of battle, with 48 areas and 32 units for each time. */
    static Game<?, ?> battle(int times) {
        Json hexes = Json.object();
        Json units = Json.object();
        for (int column = 0; column < 4 * times; column++) {
            for (int row = 0; row < 4; row++) {
                String hex = "c" + column + "r" + row;
                hexes = hexes.with(
                        hex,
                        json(
                                "{'at': [%d, %d], 'areas': {'%3$sa': {'edges': ['e', 'se']}, '%3$sb': {'edges': ['sw', 'w']}, '%3$sc': {'edges': ['nw', 'ne']}}}",
                                column, row, hex));
                units = units.with(
                        "at-" + hex + "x",
                        json(
                                "{'card': '%s', 'side': '%s', 'count': 2, 'at': ['%sa']}",
                                row % 3 == 0 ? "bowmen" : "pikemen", row < 2 ? "french" : "english", hex));
            }
        }
        Json scenario = json("{'title': 'Lines', 'rounds': {'count': 6}}")
                .with("map", Json.object().with("hexes", hexes))
                .with("units", units);
        return JoanOfArc.scenario(Json.object().with("scenario", scenario));
    }

    /** A skirmish with 8 fighters a side and 8 pieces of terrain for each time. */
    static Game<?, ?> skirmish(int times) {
        Seq<Json> features = Array.range(0, 8 * times).map(i -> {
            int x = 7 + 8 * (i % 2);
            int y = 2 + 6 * (i / 2);
            return json(
                    "{'name': 'cart %d', 'terrain': '%s', 'box': [[%d, %d], [%d, %d]], 'height': 1.5, 'cover': 4}",
                    i, i % 3 == 0 ? "wall" : "obstacle", x, y, x + 2, y + 2);
        });
        Json roster = json("{'name': 'Guards', 'warband': 'guards'}")
                .with(
                        "members",
                        Array.range(0, 8 * times)
                                .map(i -> json(
                                        "{'name': 'Guard %d', 'type': '%s', 'kit': ['rapier', '%s']}",
                                        i, i == 0 ? "brigadier" : "guard", i % 4 == 0 ? "pistol" : "dagger")));
        return UnPourTous.skirmish()
                .withData(json("{'figures': {'purse': {'value': 5000}, 'most-members': {'value': 80}}}"))
                .withOption(
                        "table",
                        json("{'name': 'A long street', 'width': 24, 'depth': %d}", 24 * times)
                                .with("features", features))
                .withOption("first", roster)
                .withOption("second", roster);
    }

    /** An Edward I campaign of ten seasons for each time, which can neither be won early nor be ruined. */
    static Game<?, ?> campaign(int times) {
        return EdwardI.campaign()
                .withData(json(
                        "{'length': {'seasons': %d}, 'revenues': {'savingsPercent': 0}, 'results': {'defeatCost': 0, 'unfoughtCost': 0}, 'victory': {'winsPerRegion': 100}}",
                        10 * times));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static Json json(String format, Object... values) {
        return Json.parse(String.format(Locale.ROOT, format, values).replace('\'', '"'), "benchmark");
    }
}

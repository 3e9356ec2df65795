package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Game;
import io.github.hasard.game.Result;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Function;

/** Small positions in Chinon's castle. */
final class Castle {

    static final Game<BattleState, BattleView> GAME = JoanOfArc.chinon();

    private Castle() {}

    /**
     * For two players. The Priest is the Assassin, the Inquisitor and the Mercenary are Spies, and the Minstrel is the
     * King. Protagonists that are not placed stand in the gallery and the main hall's far end, out of the way.
     */
    static Scene with(String... units) {
        return dressed(
                        Scene.of(GAME),
                        LinkedHashMap.of(
                                "priest", "assassin", "inquisitor", "spy", "mercenary", "spy", "minstrel", "king"),
                        id -> 1)
                .put(units);
    }

    /** For four. The second player laid the first five tokens: the Priest and the Soothsayer are their Assassins. */
    static Scene forFour(String... units) {
        Map<String, String> faces = LinkedHashMap.of(
                "priest",
                "assassin",
                "soothsayer",
                "assassin",
                "inquisitor",
                "spy",
                "mercenary",
                "spy",
                "minstrel",
                "king");
        return dressed(Scene.of(GAME).fourPlayers(), faces, index -> index < 5 ? 1 : 3)
                .put(units);
    }

    /** A position in which the Minstrel has been found to be the King, by nobody. */
    static Scene withKing(String... units) {
        return with(units).edit(world -> revealed(world, "minstrel"));
    }

    static World revealed(World world, String name) {
        Step<World> reveal = (before, flow) -> {
            flow.end(new Result("staged", List.empty(), LinkedHashMap.empty(), ""));
            return Court.reveal(
                    before,
                    before.pieces(piece -> piece.id().name().equals(name))
                            .head()
                            .id(),
                    Option.none(),
                    flow);
        };
        return Position.start(world, Agenda.of(reveal)).state().world();
    }

    private static Scene dressed(Scene scene, Map<String, String> faces, Function<Integer, Integer> layer) {
        return scene.put(
                        "decoy@throne",
                        "soothsayer@gallery",
                        "bear-tamer@gallery",
                        "apothecary@gallery",
                        "priest@main-hall-3",
                        "inquisitor@main-hall-3",
                        "mercenary@main-hall-3",
                        "emissary@main-hall-3",
                        "minstrel@council",
                        "chamberlain@council")
                .edit(world -> world.with(new CourtTokens(
                        Court.of(world)
                                .protagonists()
                                .zipWithIndex((id, i) -> new CourtToken(
                                        faces.getOrElse(id.name(), CourtToken.NEUTRAL), layer.apply(i), 0, false)),
                        10)));
    }
}

package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Supplier;

/** A user's battle on two hexes, with the standard dice and decks and so few cards that it is quick to read. */
public final class Ford {

    static final String FILE = """
            {"cards": {"ribauds": {"name": "Ribauds", "kind": "troop", "attack": "YY", "skills": ["feint"]}},
             "scenario": {
               "title": "The ford", "rounds": {"count": 2},
               "map": {"hexes": {"west": {"at": [0, 0], "areas": {"bank": {}}},
                                 "east": {"at": [1, 0], "areas": {"gué": {"terrain": "marsh", "marks": ["goal"]}}}}},
               "units": {"ribauds": {"card": "ribauds", "side": "french", "count": 2, "at": ["bank"]},
                         "guard": {"card": "pikemen", "side": "english", "at": ["gué"]}},
               "scoring": {"ford": {"rule": "majority", "mark": "goal", "points": 1}}}}""";

    private static final Game<BattleState, BattleView> BARE = bare();

    private Ford() {}

    /** JSON in which single quotes stand for double ones. */
    public static Json json(String text) {
        return Json.parse(text.replace('\'', '"'), "mine.json");
    }

    /** The battle with some things changed. */
    static Game<BattleState, BattleView> with(Json changes) {
        Data data = BARE.data().overriddenBy(Json.parse(FILE, "ford.json")).overriddenBy(changes);
        return BARE.with(BARE.setup().withData(data));
    }

    public static Game<BattleState, BattleView> with(String changes) {
        return with(json(changes));
    }

    /** A user's whole file, in place of the ford's. */
    public static Game<BattleState, BattleView> of(Json file) {
        return BARE.withData(file);
    }

    /** Each problem as {@code path: cause}; none if the game can be made. */
    public static Seq<String> faults(Supplier<?> game) {
        try {
            var unused = game.get();
            return List.empty();
        } catch (DataException e) {
            return e.problems().map(problem -> problem.path() + ": " + problem.cause());
        }
    }

    private static Game<BattleState, BattleView> bare() {
        Game<BattleState, BattleView> game = JoanOfArc.scenario();
        Json all = game.data().json();
        Json cards = List.of("pikemen", "bowmen", "foot-knights", "halberdiers", "mounted-knights")
                .foldLeft(
                        Json.object(),
                        (some, key) -> some.with(key, all.get("cards").get().get(key)));
        return game.with(game.setup().withData(new Data(all.with("cards", cards))));
    }
}

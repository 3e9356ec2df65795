package outside;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.control.Try;

/**
 * What the projects of {@code scripts/check-install} do, chosen to need the bundled data and every run-time dependency.
 * It is compiled here too, so that it keeps up with the API.
 */
final class Use {
    private Use() {}

    /** Eighteen takes three sixes or four: 21 of the 1,296 throws. */
    static String dice() {
        String roll = Json.parse("{\"roll\": \"4d6kh3\"}", "roll.json")
                .get("roll")
                .flatMap(Json::text)
                .get();
        String chance = Dice.parse(roll).distribution().probability(18).toString();
        if (!chance.equals("7/432")) {
            throw new AssertionError(chance);
        }
        return roll + " shows 18 with chance " + chance + ".";
    }

    /** Finds each of a library's games by its id, and plays it. */
    static String games(String... ids) {
        return List.of(ids)
                .map(id -> id + ": " + played(Games.installed().get(id)).result())
                .mkString("\n");
    }

    /** Plays with the one house rule that is installed, which must be heard, and must be needed by the record. */
    static String houseRule(String id, String line) {
        Games games = Games.installed();
        Match<?, ?> match = played(games.get(id).extendedBy(games.extensions().single()));
        if (!match.events().exists(event -> event.text().contains(line))) {
            throw new AssertionError("The rule never said: " + line);
        } else if (Try.of(() -> match.record().replay(games.get(id))).isSuccess()) {
            throw new AssertionError("The record replays without its rule.");
        }
        return match.record().toJson().toString();
    }

    /** Plays a whole game, and opens it again from the text of its record. */
    private static <S, V extends View> Match<S, V> played(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(7)).playOut(Bots.random());
        Json saved = Json.parse(match.record().toJson().toString(), "saved.json");
        if (!Games.installed().open(GameRecord.fromJson(saved)).state().equals(match.state())) {
            throw new AssertionError("The record replays to another state.");
        }
        return match;
    }
}

package outside;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;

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

    /** Plays a whole game, and replays it from the text of its record. */
    static <S, V extends View> String game(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(7)).playOut(Bots.random());
        Json saved = Json.parse(match.record().toJson().toString(), "saved.json");
        if (!GameRecord.fromJson(saved).replay(game).state().equals(match.state())) {
            throw new AssertionError("The record replays to another state.");
        }
        return match.result().toString();
    }
}

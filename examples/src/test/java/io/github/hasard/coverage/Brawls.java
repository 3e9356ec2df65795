package io.github.hasard.coverage;

import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Three against three at close quarters, for the Joan of Arc cards whose abilities a whole battle seldom calls on. */
final class Brawls {
    private static final String TABLE = """
            {"title": "A brawl", "rounds": {"count": 4},
             "map": {"hexes": {"west": {"at": [0, 0], "areas": {"west": {}}},
                               "east": {"at": [1, 0], "areas": {"east": {}}},
                               "rear": {"at": [-1, 0], "areas": {"rear": {"marks": ["goal"]}}}}},
             "rallyPoints": {"french": "west", "english": "east"},
             "scoring": {"rear": {"rule": "majority", "mark": "goal", "points": 1}}}""";

    private final Game<?, ?> example = JoanOfArc.scenario();
    private final Seq<Tuple2<String, Json>> cards = Survey.table(example.data().json(), "cards");

    /** Each wanted card, with two of its own kind, or two that have a skill which its traits name, or any two. */
    Seq<Game<?, ?>> round(int number, RandomGenerator random, Predicate<String> wanted) {
        Seq<String> all = cards.map(Tuple2::_1);
        return cards.filter(card -> wanted.test(card._1)).map(card -> {
            Seq<Json> named = Survey.table(card._2, "traits").flatMap(trait -> trait._2.get("skill"));
            Seq<String> akin = cards.filter(other -> other._2
                            .get("skills")
                            .exists(skills -> skills.items().exists(named::contains)))
                    .map(Tuple2::_1);
            Seq<String> comrades = number % 2 == 1 ? all : akin.isEmpty() ? List.of(card._1) : akin;
            Seq<String> ours = List.fill(2, () -> Survey.any(comrades, random)).prepend(card._1);
            Seq<String> theirs = List.fill(3, () -> Survey.any(all, random));
            return number / 2 % 2 == 0 ? between(ours, theirs) : between(theirs, ours);
        });
    }

    private Game<?, ?> between(Seq<String> french, Seq<String> english) {
        Json units = Json.object();
        for (int i = 0; i < french.size(); i++) {
            char letter = (char) ('a' + i);
            units = units.with("french-" + letter, unit(french.get(i), "french", "west"))
                    .with("english-" + letter, unit(english.get(i), "english", "east"));
        }
        return example.withData(
                Json.object().with("scenario", Json.parse(TABLE, "brawl").with("units", units)));
    }

    private static Json unit(String card, String side, String area) {
        return Json.object().with("card", card).with("side", side).with("at", List.of(area));
    }
}

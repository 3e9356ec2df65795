package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Source;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Tables;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserDataTest {

    private static final Json FORD = Json.parse("""
            {"cards": {"ribauds": {"name": "Ribauds", "kind": "troop", "attack": "YY", "skills": ["feint"],
                                   "powers": {"loot": {"when": "after-kill", "effect": {"do": "gain", "legend": 1}}}}},
             "scenario": {
               "title": "The ford", "rounds": {"count": 2},
               "map": {"hexes": {"west": {"at": [0, 0], "areas": {"bank": {}}},
                                 "east": {"at": [1, 0], "areas": {"ford": {"terrain": "marsh", "marks": ["goal"]}}}}},
               "units": {"ribauds": {"card": "ribauds", "side": "french", "count": 2, "at": ["bank"]},
                         "guard": {"card": "pikemen", "side": "english", "at": ["ford"]}},
               "scoring": {"ford": {"rule": "majority", "mark": "goal", "points": 1}}}}""", "ford.json");

    private static String faults(String overrides) {
        try {
            var unused = JoanOfArc.meung().withData(Json.parse(overrides, "mine.json"));
            return "";
        } catch (DataException e) {
            return e.getMessage();
        }
    }

    @Test
    @Tag("whole-games")
    void aUserCanDefineAMapAUnitAndAWholeScenario() {
        var game = JoanOfArc.scenario(FORD);
        var match = Tables.laws(game).check(Seed.of(1), Bots.heuristic(game));
        assertThat(match.state().round()).isEqualTo(2);
        assertThat(game.start()
                        .unit("ribauds-2")
                        .get()
                        .card()
                        .abilities()
                        .head()
                        .text())
                .isEqualTo("when it destroys a unit: gain 1 Legend token");
    }

    @Test
    void aCorrectionChangesOnlyWhatItNamesAndIsReportedAsTheUsers() {
        var game = JoanOfArc.meung().withData(Json.parse("{\"cards\": {\"talbot-1\": {\"health\": 3}}}", "mine.json"));
        assertThat(game.start().unit("talbot").get().health()).isEqualTo(3);
        assertThat(game.start().unit("talbot").get().card().attack()).hasToString("BR");
        assertThat(game.data().sourceOf("cards", "talbot-1")).contains(Source.USER);
        assertThat(game.data().sourceOf("scenario", "map")).contains(Source.HOUSE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'scenario': {'scoring': {'bridge': {'rule': 'flat', 'side': 'french', 'ending': 'last-rond', 'mark': null}}}}|last-round",
                "{'cards': {'xaintrailles-1': {'traits': {'comrade': {'whom': 'La Hyre'}}}}}|La Hire",
                "{'cards': {'bowmen': {'defence': 'WX'}}}|cards.bowmen.defence",
                "{'cards': {'bowmen': {'skils': []}}}|skills",
                "{'scenario': {'units': {'joan': {'card': 'mounted-jaon-1'}}}}|mounted-joan-1",
                "{'scenario': {'units': {'joan': {'at': ['13A.2']}}}}|already holds an enemy",
                "{'scenario': {'units': {'militia': {'count': 40}}}}|troops to deploy",
                "{'scenario': {'rules': {'baer': {}}}}|bear",
                "{'scenario': {'map': {'hexes': {'11A': {'areas': {'11A.1': {'edges': ['e', 'w', 'ne']}}}}}}}|follow one another",
                "{'scenario': {'map': {'hexes': {'11A': {'at': [1, 0]}}}}}|already lies at",
                "{'dice': {'doom': {'death': 0, 'rally': 0, 'disrupted': 0, 'delayed-rally': 0}}}|at least one face",
                "{'cards': {'dunois-1': {'powers': {'foresight': {'limit': 'none'}}}}}|needs a limit",
            })
    void aFaultIsNamedBeforePlay(String overrides, String message) {
        assertThat(faults(overrides.replace('\'', '"'))).contains(message);
    }

    @Test
    void inventedPlacesAndCountsAndOurReadingsAreNotReportedAsPrinted() {
        Data data = JoanOfArc.campaign().data();
        assertThat(data.sourceOf("scenarios", "meung", "units", "militia", "count"))
                .contains(Source.PRINTED);
        assertThat(data.sourceOf("scenarios", "meung", "places", "joan")).contains(Source.HOUSE);
        assertThat(data.sourceOf("scenarios", "saint-loup", "units", "bowmen", "count"))
                .contains(Source.HOUSE);
        assertThat(data.sourceOf("cards", "alencon-2", "powers", "ransom")).contains(Source.RULING);
    }

    @Test
    void thereAreTwoOrFourPlayers() {
        assertThatThrownBy(() -> JoanOfArc.meung().withOption("players", 3)).hasMessageContaining("2 or 4");
    }

    /** Every card takes the field, against every other, with plenty to spend on its powers. */
    @Test
    @Tag("whole-games")
    void everyCardInTheBoxCanFightWithoutBreakingTheLaws() {
        Json data = JoanOfArc.meung().data().json();
        Seq<String> cards = data.get("cards").get().entries().map(Tuple2::_1);
        for (Seq<String> band : cards.grouped(12)) {
            Json units = band.zipWithIndex()
                    .foldLeft(
                            Json.object(),
                            (all, card) -> all.with(
                                    card._1,
                                    Json.object()
                                            .with("card", card._1)
                                            .with("side", card._2 % 2 == 0 ? "french" : "english")
                                            .with("at", List.of(card._2 % 2 == 0 ? "2B.1" : "12B"))));
            Json scenario = data.get("scenario")
                    .get()
                    .without("rules")
                    .without("scoring")
                    .without("places")
                    .with("units", units)
                    .with(
                            "start",
                            Json.object().with("xp", 30).with("legend", 30).with("cards", 6));
            var game = JoanOfArc.scenario(Json.object().with("scenario", scenario));
            for (int seed = 0; seed < 3; seed++) {
                assertThat(Tables.laws(game)
                                .soak(Seed.of(seed), Bots.heuristic(game))
                                .isOver())
                        .isTrue();
            }
        }
    }
}

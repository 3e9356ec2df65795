package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterFileTest {
    private static final String PLAIN = """
            {"name": "Les Écus", "warband": "guards", "games": 2, "treasury": 9, "members": [
              {"name": "Hervé", "type": "brigadier", "kit": ["hand-axe", "helmet"], "profile": {"fighting": 2},
               "skills": ["fine-lame"], "injuries": ["Leg Wound"]}]}
            """;
    private static final String TYPED = """
            // Saved after the second game.
            {"Members": [{"Injuries": ["leg wound",], "SKILLS": ["Fine Lamé"], "Profile": {"Fighting": "2+"},
                          "kit": [" Hand Axe", "HELMET",], "Type": "Brigadier ", "name": " Hervé",},],
             "Treasury": " 9", "games": "2", /* so far */ "WARBAND": "Guards", "name": "Les  Écus"}
            """;

    private static Seq<String> problems(String roster) {
        return catchThrowableOfType(DataException.class, () -> RULES.readRoster(json(roster)))
                .problems()
                .map(Problem::toString);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void aRosterIsTheSameHoweverItWasTypedAndSaved(String charset, boolean marked, @TempDir Path folder)
            throws IOException {
        Path file = Files.write(
                folder.resolve("roster.json"),
                ((marked ? "\uFEFF" : "") + TYPED.replace("\n", "\r\n")).getBytes(charset));
        Roster roster = RULES.readRoster(Json.read(file));
        assertThat(roster).isEqualTo(RULES.readRoster(json(PLAIN)));
        assertThat(roster.leader().get().cost()).isEqualTo(30 + 2 + 15);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "guards"       | "gaurds"              | warband | Did you mean "guards"?
            "brigadier"    | "brigadeer"           | members[0].type | Did you mean "brigadier"?
            "hand-axe"     | "hand-ax"             | members[0].kit[0] | Did you mean "hand-axe"?
            "fine-lame"    | "fine-lam"            | members[0].skills[0] | Did you mean "fine-lame"?
            "Leg Wound"    | "Leg Wond"            | members[0].injuries[0] | Did you mean "Leg Wound"?
            "fighting"     | "fightng"             | members[0].profile | Did you mean "fighting"?
            "treasury": 9  | "treasury": -9        | treasury | from 0 to 1000000
            "games": 2     | "games": "n/a"        | games | Expected a whole number
            "fighting": 2  | "attacks": 5          | members[0] | cannot have Attacks 5
            """)
    void aFaultInARosterIsReportedOnceWithItsPlaceAndCause(String right, String wrong, String place, String cause) {
        assertThat(problems(PLAIN.replace(right, wrong)))
                .singleElement()
                .asString()
                .contains("test.json:", place, cause);
    }

    @Test
    void aRepeatedKeyIsRefused() {
        assertThatThrownBy(() -> RULES.readRoster(json(PLAIN.replace("\"games\": 2", "\"games\": 2, \"Games\": 3"))))
                .hasMessageContainingAll("test.json:1:", "Games");
    }

    @Test
    void anEndlessRosterOrKitIsRefusedWithoutBeingRead() {
        assertThat(problems("{'warband': 'guards', 'members': "
                        + Array.fill(201, "{}").mkString("[", ",", "]") + "}"))
                .singleElement()
                .asString()
                .contains("at most 200 fighters, not 201");
        assertThat(problems(PLAIN.replace("\"helmet\"", Array.fill(30, "'club'").mkString(","))))
                .singleElement()
                .asString()
                .contains("at most 30 items of kit, not 31");
    }

    @Test
    void twoNamesThatAreRefusedAreNotAlsoCalledTheSame() {
        assertThat(
                        problems(
                                "{'warband': 'guards', 'games': 1, 'members': [{'name': '', 'type': 'brigadier'}, {'name': '', 'type': 'guard'}]}"))
                .hasSize(2)
                .allMatch(problem -> problem.contains("Expected some text"));
    }

    @Test
    void aCountGivesSoManyHenchmenWithTheSameKitAndNamesOfTheirOwn() {
        Roster counted = RULES.readRoster(json("""
        {'warband': 'guards', 'members': [{'type': 'brigadier', 'count': 1}, {'type': 'guard', 'count': '2', 'kit': ['club']},
          {'name': 'Swiss', 'type': 'guard', 'count': 2, 'kit': ['halberd']}, {'type': 'guard'}]}
        """));

        assertThat(counted).isEqualTo(RULES.readRoster(json("""
        {'warband': 'guards', 'members': [{'name': 'Brigadier 1', 'type': 'brigadier'},
          {'name': 'Guard 2', 'type': 'guard', 'kit': ['club']}, {'name': 'Guard 3', 'type': 'guard', 'kit': ['club']},
          {'name': 'Swiss 1', 'type': 'guard', 'kit': ['halberd']}, {'name': 'Swiss 2', 'type': 'guard', 'kit': ['halberd']},
          {'name': 'Guard 6', 'type': 'guard'}]}
        """)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "manservant | 5 | a warband may have 4, not 5",
                "musketeer | 2 | Only henchmen have a count",
                "manservant | 0 | a whole number from 1 to 200",
                "manservant | 200 | at most 200 fighters, not 202"
            })
    void aCountIsHeldToTheRulesOfRecruiting(String type, int count, String cause) {
        assertThat(problems(
                        "{'warband': 'musketeers', 'members': [{'type': 'brigadier'}, {'type': 'musketeer'}, {'type': '"
                                + type + "', 'count': " + count + "}]}"))
                .singleElement()
                .asString()
                .contains(cause);
    }
}

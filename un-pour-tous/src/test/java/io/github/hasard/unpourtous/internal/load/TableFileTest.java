package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Problem;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFileTest {
    private static Json yard(String more) {
        return json("{'name': 'A yard', 'width': 24, 'depth': 18, " + more + "}");
    }

    private static Seq<String> problems(Json table) {
        return catchThrowableOfType(DataException.class, () -> RULES.readTable(table))
                .problems()
                .map(Problem::toString);
    }

    @Test
    void aTableIsReadInInchesHoweverItsNamesAndNumbersAreTyped() {
        Table table = RULES.readTable(yard("""
                'ZONES': [[[0, 0], [4, 9]], [[20, 0], [24, 9], [22, 18]]], // the gates
                'Features': [
                  {'Terrain': ' Platform ', 'name': 'the loft', 'box': [['10', 14], [14, 18.0]], 'height': '2.5', 'cover': 3, 'climbable': 'yes'},
                  {'name': 'the  steps', 'terrain': 'STAIRS', 'box': [[7, 16], [10, 18]], 'height': 2.5, 'rises': 'East'},
                  {'name': 'mud', 'terrain': 'difficult', 'box': [[1, 1], [2, 2]]},],
                'springs': [{'name': 'the hoist', 'from': [12, 14.5], 'to': [12, 10]}],
                'litter': [{'weapon': 'Stone', 'at': [0, 6]}]
                """));
        assertThat(table)
                .isEqualTo(Table.open("A yard", 2400, 1800)
                        .withZones(
                                Shape.box(at("0,0"), at("4,9")),
                                Shape.of(Array.of(at("20,0"), at("24,9"), at("22,18"))))
                        .with(
                                feature(Terrain.PLATFORM, "10,14", "14,18", 250)
                                        .withName("the loft")
                                        .withCover(3)
                                        .withClimbable(true),
                                feature(Terrain.STAIRS, "7,16", "10,18", 250)
                                        .withName("the steps")
                                        .withRises(Heading.EAST),
                                feature(Terrain.DIFFICULT, "1,1", "2,2", 0).withName("mud"))
                        .withSpring("the hoist", at("12,14.5"), at("12,10"))
                        .withLitter(new Litter("stone", at("0,6"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'terrain': 'stair', 'box': [[5, 5], [9, 9]], 'height': 1, 'rises': 'east'     | Did you mean "stairs"?
            'terrain': 'wall', 'box': [[5, 5], [9, 9]], 'height': 1, 'covre': 4           | Did you mean "cover"?
            'terrain': 'wall', 'box': [[5, 5], [9, 9]]                                    | "height" is missing
            'terrain': 'wall', 'box': [[5, 5], [9, 9]], 'height': -1                      | from 0.00 to 24.00
            'terrain': 'wall', 'box': [[5, 5], [9, 9]], 'height': 1, 'climbable': true    | Only a platform
            'terrain': 'wall', 'box': [[5, 5], [9, 9]], 'height': 1, 'rises': 'east'      | Unknown key "rises"
            'terrain': 'difficult', 'box': [[5, 5], [9, 9]], 'cover': 4                   | needs a height
            'terrain': 'wall', 'box': [[0, 5], [25, 9]], 'height': 1                      | from 0.00 to 24.00
            'terrain': 'wall', 'box': [[5, 0], [9, 18.005]], 'height': 1                  | at most 2 decimals
            'terrain': 'wall', 'box': [[5, 5], [9, 9, 9]], 'height': 1                    | A point is two numbers
            'terrain': 'wall', 'box': [[5, 5], [5, 9]], 'height': 1                       | two opposite corners
            'terrain': 'wall', 'corners': [[0, 0], [4, 0], [1, 1], [0, 4]], 'height': 1   | convex
            'terrain': 'wall', 'corners': [[0, 0], [4, 4]], 'box': [], 'height': 1        | not both
            'terrain': 'stairs', 'box': [[5, 5], [7.39, 9]], 'height': 2, 'rises': 'west' | at least 2.4 inches
            'terrain': 'stairs', 'box': [[5, 5], [9, 7.39]], 'height': 2, 'rises': 'south' | at least 2.4 inches
            'terrain': 'stairs', 'corners': [[0, 0], [9, 0], [0, 9]], 'height': 1, 'rises': 'east' | Stairs are a box
            """)
    void aFaultInAFeatureIsReportedOnceWithItsPlaceAndCause(String feature, String cause) {
        assertThat(problems(yard("'features': [{'name': 'it', " + feature + "}]")))
                .singleElement()
                .asString()
                .contains("test.json:1:", "features[0]", cause);
    }

    @Test
    void everyFaultInATableIsReportedAtOnce() {
        assertThat(problems(json("""
                        {'name': 'A yard', 'width': 5, 'depth': 18, 'zones': [[[0, 0], [4, 18]]],
                         'features': [{'name': 'a wall', 'terrain': 'wall', 'box': [[12, 0], [13, 18]], 'height': 3}],
                         'springs': [{'name': 'a rope', 'from': [10, 5], 'to': [15, 5]}, {'name': 'a ring', 'from': [5, 5], 'to': [5, 5]}],
                         'litter': [{'weapon': 'mugg', 'at': [1, 1]}]}
                        """)))
                .hasSize(5)
                .asString()
                .contains("width", "two zones", "springs[0]", "springs[1]", "Did you mean \"mug\"?");
    }

    private static String many(int count, String item) {
        return Array.fill(count, item).mkString("[", ",", "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            features | 200 | {'name': 'a', 'terrain': 'wall', 'box': [[5, 5], [6, 6]], 'height': 1}                                | 200 features
            features | 160 | {'name': 'a', 'terrain': 'wall', 'corners': [[5, 5], [7, 5], [8, 6], [6, 8], [4, 6]], 'height': 1}    | 800 corners
            features | 20  | {'name': 'a', 'terrain': 'stairs', 'box': [[5, 5], [17, 6]], 'height': 10, 'rises': 'east'}           | 400 solid pieces
            features | 100 | {'name': 'a', 'terrain': 'wall', 'box': [[2, 2], [22, 12]], 'height': 1}                              | 6,000 inches
            springs  | 100 | {'name': 'a', 'from': [5, 5], 'to': [9, 5]}                                                           | 100 springs
            litter   | 200 | {'weapon': 'mug', 'at': [5, 5]}                                                                       | 200 things
            """)
    void aTableHoldsSoMuchAndNoMore(String key, int most, String item, String limit) {
        assertThat(RULES.write(RULES.readTable(yard("'" + key + "': " + many(most, item))))
                        .get(key)
                        .get()
                        .items())
                .hasSize(most);
        assertThat(problems(yard("'" + key + "': " + many(most + 1, item))))
                .singleElement()
                .asString()
                .contains(key, limit);
    }

    @Test
    void aShapeHasThirtyTwoCornersAtMost() {
        assertThat(problems(yard("'zones': [" + many(33, "[1, 1]") + ", [[20, 0], [24, 18]]]")))
                .singleElement()
                .asString()
                .contains("at most 32 corners, not 33");
    }
}

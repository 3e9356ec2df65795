package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
    record Purse(String owner, int ecus, boolean open, Source origin, int inches) {}

    private static Purse read(String json) {
        return Json.parse(json.replace('\'', '"'), "purse.json")
                .decode(node -> new Purse(
                        node.get("owner").text(),
                        node.get("écus").whole(0, 200),
                        node.or("isOpen", false, Node::flag),
                        node.or("origin", Source.HOUSE, origin -> origin.constant(Source.class)),
                        node.or("inches", 0, inches -> inches.scaled(2, 0, 1000))));
    }

    @Test
    void namesMatchInAnyCaseWithoutAccentsAndNumbersMayBeQuoted() {
        assertThat(
                        read(
                                "{'ECUS': ' 12 ', ' Owner ': ' Athos ', 'is_open': 'Yes', 'origin': 'PRINTED', 'inches': '1.5', 'note': 'x'}"))
                .isEqualTo(new Purse("Athos", 12, true, Source.PRINTED, 150));
    }

    @Test
    void everyProblemIsReportedAtOnceWithItsPlaceAndTheNearestName() {
        DataException thrown = catchThrowableOfType(
                DataException.class, () -> read("{'ecus': -1,\n'isOpen': 2, 'origin': 'hous',\n'ownr': 'A'}"));
        assertThat(thrown.problems().map(Problem::toString))
                .containsExactly(
                        "purse.json:1:1: The key \"owner\" is missing.",
                        "purse.json:1:10: ecus: Expected a whole number from 0 to 200, but found \"-1\".",
                        "purse.json:2:11: isOpen: Expected true or false, but found \"2\".",
                        "purse.json:2:24: origin: Unknown value \"hous\". Did you mean \"house\"?",
                        "purse.json:3:9: ownr: Unknown key \"ownr\". Did you mean \"owner\"?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "'1,5'", "'ten'", "[]", "1e400", "'1e999999999'", "201"})
    void whatIsNotAWholeNumberInRangeIsNeverRounded(String ecus) {
        assertThatThrownBy(() -> read("{'owner': 'A', 'ecus': " + ecus + "}"))
                .hasMessageContaining("Expected a whole number");
    }

    @Test
    void aValueOfTheWrongKindIsOneProblem() {
        assertThat(catchThrowableOfType(DataException.class, () -> read("[1]")).problems())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "Jeanne d'Arc, jeanne-darc, true",
        "army 2, ARMY2, true",
        "1-2, 12, false",
        "1 2, 12, false",
        "-1, 1, false",
        "to -3, to 3, false",
        "1.5, 15, false"
    })
    void looseNamesKeepNumbersApart(String one, String other, boolean same) {
        assertThat(Names.same(one, other)).isEqualTo(same);
    }

    @Test
    void aNameIsKeptToOneLine() {
        String name = Json.of(" Earl\r\n of\tSurrey ").decode(Node::line);
        assertThat(name).isEqualTo("Earl of Surrey");
    }

    @Test
    void boundsAreIncluded() {
        assertThat(read("{'owner': 'A', 'ecus': 200, 'inches': 10, 'isOpen': 'no'}"))
                .isEqualTo(new Purse("A", 200, false, Source.HOUSE, 1000));
        assertThat(read("{'owner': 'A', 'ecus': 0, 'inches': 0, 'isOpen': true, 'origin': null}"))
                .isEqualTo(new Purse("A", 0, true, Source.HOUSE, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10.01", "-0.01", "1.005", "'1e200'"})
    void aMeasureIsNeverRounded(String inches) {
        assertThatThrownBy(() -> read("{'owner': 'A', 'ecus': 1, 'inches': " + inches + "}"))
                .hasMessageContaining("a number from 0.00 to 10.00, with at most 2 decimals");
    }

    @Test
    void aWrongKindOfValueIsNamed() {
        assertThatThrownBy(() -> read("{'owner': ' ', 'ecus': {}, 'inches': [], 'source': 'hearsay'}"))
                .hasMessageContainingAll(
                        "owner: Expected some text",
                        "but found an object",
                        "but found a list",
                        "Unknown value \"hearsay\"");
        assertThatThrownBy(() -> Json.of(1).decode(node -> node.list(Node::text)))
                .hasMessageContaining("Expected a list");
    }

    @Test
    void aTableKeepsItsOrderAndLeavesOutRemarks() {
        Json table = Json.object().with(" b ", 1).with("Note", "x").with("a", 2).with("source", "house");
        assertThat(table.decode(node -> node.map((key, value) -> key + value.whole(0, 9)))
                        .values())
                .containsExactly("b1", "a2");
    }

    @Test
    void onlyTheFirstHundredProblemsAreListed() {
        var problems = catchThrowableOfType(
                        DataException.class, () -> Json.of(List.fill(500, "x")).decode(node -> node.list(Node::flag)))
                .problems();
        assertThat(problems).hasSize(101);
        assertThat(problems.last()).hasToString("Only the first 100 problems are listed.");
    }

    @Test
    void aReaderThatTripsOverABadValueReportsTheValue() {
        assertThatThrownBy(() -> Json.of("x").decode(node -> 6 / node.whole(0, 9)))
                .hasMessageContaining("Expected a whole number");
        assertThatThrownBy(() -> Json.of(0).decode(node -> 6 / node.whole(0, 9)))
                .isInstanceOf(ArithmeticException.class);
    }
}

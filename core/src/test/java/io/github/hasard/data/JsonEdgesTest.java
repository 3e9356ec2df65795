package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonEdgesTest {
    @Test
    void theJdksMapsOptionalsAndArraysAreWrittenAsTheirContent() {
        assertThat(Json.of(java.util.Map.of("a", java.util.List.of(Optional.of(1), new int[] {2, 3}))))
                .hasToString("{\"a\":[1,[2,3]]}");
    }

    @Test
    void whatIsNotJsonIsRefused() {
        var endless = new ArrayList<Object>();
        endless.add(endless);
        for (Object value : List.of(Path.of("a"), Double.NaN, Float.POSITIVE_INFINITY, new Object(), endless)) {
            assertThatThrownBy(() -> Json.of(value))
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .hasMessageStartingWith("JSON cannot hold");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.250", "225e-2", "\"2.25\""})
    void aFigureSpeltAnotherWayKeepsItsSource(String spelling) {
        var data = new Data(Json.parse("{\"reach\": {\"inches\": 2.25, \"source\": \"printed\"}}", "data"));
        assertThat(data.overriddenBy(Json.parse("{\"reach\": {\"inches\": " + spelling + "}}", "own"))
                        .sourceOf("reach"))
                .containsExactly(Source.PRINTED);
    }

    @Test
    void equalNumbersAreEqual() {
        assertThat(Json.parse("[2.250]", "a"))
                .isEqualTo(Json.parse("[2.25]", "b"))
                .hasSameHashCodeAs(Json.parse("[2.25]", "b"));
    }

    @Test
    void sixtyFourLevelsAreAcceptedAndSixtyFiveAreNot() {
        assertThat(Json.parse("{\"a\":".repeat(64) + "1" + "}".repeat(64), "deep")
                        .isObject())
                .isTrue();
        assertThatThrownBy(() -> Json.parse("{\"a\":".repeat(65) + "1" + "}".repeat(65), "deep"))
                .hasMessageContaining("limit of 64 levels");
    }

    @Test
    void theLimitsAreOursAndNotTheParsers() {
        assertThat(Json.parse("{\"" + "k".repeat(60_000) + "\": 1}", "long").entries())
                .hasSize(1);
        assertThatThrownBy(() -> Json.parse("9".repeat(2000), "long"))
                .hasMessage("long:1:1: This number is longer than the limit of 1000 digits.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": 1 \"b\": 2}", "{a: 1}", "[NaN]", "{'a': 1}", "[01]", "[1}", "[\"a\\q\"]", "[“a”]"})
    void aFaultOfSyntaxIsShownInOurWords(String text) {
        assertThatThrownBy(() -> Json.parse(text, "file"))
                .hasMessageContaining("This is not valid JSON, near " + Names.quote(text))
                .message()
                .doesNotContain("code ", "token", "Feature", "Unexpected");
    }
}

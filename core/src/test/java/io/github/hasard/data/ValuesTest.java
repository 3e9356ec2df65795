package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** JSON as a value: how it is built, ordered and printed. */
class ValuesTest {
    private static Json json(String text) {
        return Json.parse(text.replace('\'', '"'), "test");
    }

    @Test
    void keysCanBePutInAModelsOrderAtEveryLevel() {
        Json sorted = json("{'a': [{'x': 1, 'y': 2}, {'x': 3, 'y': 4}], 'b': 5, 'c': 6}");
        assertThat(sorted.inOrderOf(json("{'c': 0, 'gone': 0, 'a': [{'y': 0, 'x': 0}]}")))
                .isEqualTo(sorted)
                .hasSameHashCodeAs(sorted)
                .hasToString("{'c':6,'a':[{'y':2,'x':1},{'x':3,'y':4}],'b':5}".replace('\'', '"'));
    }

    @Test
    void aKeyIsRemovedByItsLooseName() {
        assertThat(json("{'Écus': 1, 'b': 2}").without("ecus"))
                .isEqualTo(json("{'b': 2}"))
                .isNotEqualTo(Json.object());
        assertThatThrownBy(() -> json("[]").with("a", 1)).hasMessage("test:1:1: Expected an object in { }.");
    }

    @Test
    void numbersKeepTheirValueAndOtherThingsBecomeTheirText() {
        assertThat(Json.of(List.of(1.5, 2.0, false, Dice.parse("2d6"), Option.some("x"))))
                .isEqualTo(json("[1.5, 2, false, '2d6', 'x']"));
        assertThat(Json.of(TreeMap.of(1, "a"))).isEqualTo(json("{'1': 'a'}"));
    }

    @Test
    void whatFitsInALineOfOneHundredAndEighteenStaysOnIt() {
        // Two spaces, the key and its colon take 7 columns, and the brackets and quotes 4.
        String fits = "x".repeat(107);
        assertThat(Json.object()
                        .with("a", List.of(fits))
                        .with("b", List.of(fits + "x"))
                        .with("c", Json.object())
                        .pretty())
                .isEqualTo("{\n  \"a\": [\"" + fits + "\"],\n  \"b\": [\n    \"" + fits + "x\"\n  ],\n  \"c\": {}\n}");
        assertThat(json("{'a':[1,2],'b':null}").pretty()).isEqualTo("{\"a\": [1, 2], \"b\": null}");
    }

    @Test
    void quotesLineBreaksAndInvisibleCharactersAreEscaped() {
        String hidden = Character.toString(0x202E) + Character.toString(0x2028) + Character.toString(0x2029);
        assertThat(Json.of("é\"\n" + hidden).toString().replace('\\', '/')).isEqualTo("\"é/\"/n/u202e/u2028/u2029\"");
    }

    @Test
    void bundledDataJoinsItsResources() {
        assertThat(Data.bundled(ValuesTest.class, "costs.json", "ranges.json").json())
                .isEqualTo(json("{'costs': {'pike': 5}, 'ranges': {'bow': 3}}"));
        assertThatThrownBy(() -> Data.bundled(ValuesTest.class, "gone.json")).hasMessageContaining("no such resource");
    }
}

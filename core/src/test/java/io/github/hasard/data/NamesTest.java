package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private enum Troops {
        SHIRE_MILITIA
    }

    @Test
    void aConstantHasHyphensInFilesAndSpacesInProse() {
        assertThat(Names.of(Troops.SHIRE_MILITIA)).isEqualTo("shire-militia");
        assertThat(Names.words(Troops.SHIRE_MILITIA)).isEqualTo("shire militia");
    }

    @Test
    void anExactSpellingWinsOverAnEarlierLooseOne() {
        assertThat(Names.find("pike", List.of("Pike", "pike"), name -> name)).containsExactly("pike");
        assertThat(Names.find("PIKE", List.of("Pike", "pike"), name -> name)).containsExactly("Pike");
    }

    @ParameterizedTest
    @CsvSource({
        "O’Neil, oneil, true",
        "unit-2, unit 2, true",
        "−1, -1, true",
        "1 a, 1a, true",
        "' 1', 1, true",
        "a-, a, true",
        "1_2, 1 2, true",
        "a-2, a -2, false"
    })
    void punctuationCountsOnlyWhereItChangesANumber(String one, String other, boolean same) {
        assertThat(Names.same(one, other)).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "archer, true",
        "archxxx, true",
        "arcxxxx, false",
        "xxarchers, true",
        "chers, true",
        "ers, false",
        "ahers, true"
    })
    void aNameIsSuggestedIfAtMostHalfOfWhatWasTypedNeedsEditing(String typed, boolean close) {
        assertThat(Names.unknown("unit", typed, List.of("zzzzzzzzzzzz", "archers")))
                .endsWith(close ? "Did you mean \"archers\"?" : "Expected one of: zzzzzzzzzzzz, archers.");
    }

    @Test
    void upToTwelveNamesAreListedAndOtherwiseOnlyTheNearest() {
        List<String> twelve = List.range(0, 12).map(String::valueOf);
        assertThat(Names.unknown("unit", "zebras", twelve)).endsWith("9, 10, 11.");
        assertThat(Names.unknown("unit", "zebras", twelve.append("ze"))).endsWith("The nearest is \"ze\".");
        assertThat(Names.unknown("unit", "zebras", List.empty())).isEqualTo("Unknown unit \"zebras\".");
    }

    @Test
    void aQuotedTextIsCutAfterSixtyCharacters() {
        String sixty = "x".repeat(60);
        assertThat(Names.quote(sixty)).isEqualTo('"' + sixty + '"');
        assertThat(Names.quote(sixty + "y")).isEqualTo('"' + sixty + "...\"");
    }
}

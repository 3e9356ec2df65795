package io.github.hasard.joan.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Data;
import io.github.hasard.data.Source;
import io.github.hasard.joan.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is tagged as printed is as the book has it, and our readings of it are tagged as ours. */
class SourcesTest {

    private static final Data DATA = Games.campaign().data();

    @ParameterizedTest
    @CsvSource({
        "tourelles,2,Guillaume de Mollins",
        "troyes,1,Jean de Vimeu",
        "troyes,0,Foot Knights (Two-Handed Weapons)",
        "saint-loup,2,Foot Knights (Two-Handed Weapons)"
    })
    void aBriefingSpellsANameAsTheBookDoes(String chapter, int player, String name) {
        assertThat(Games.campaign()
                        .start()
                        .chapters()
                        .find(it -> it.key().equals(chapter))
                        .get()
                        .briefing()
                        .get(player))
                .contains(name);
    }

    @Test
    void whoseCardAMisspeltNameMeansAndWhomThePeasantsServeAreRulings() {
        assertThat(DATA.sourceOf("scenarios", "tourelles", "units", "molins")).contains(Source.RULING);
        assertThat(DATA.sourceOf("scenarios", "troyes", "units", "brimeu")).contains(Source.RULING);
        assertThat(DATA.sourceOf("scenarios", "liberation", "units", "peasants"))
                .contains(Source.RULING);
    }

    @ParameterizedTest
    @CsvSource({
        "fierbois,joan peasants poulengy metz villagers de-la-pole",
        "saint-loup,joan",
        "tourelles,joan dunois glasdale",
        "patay,la-hire xaintrailles vanguard richemont lore french-knights fastolf talbot scales",
        "troyes,standard-bearer joan brimeu-heavies bonesetter croy croy-heavies croy-sergeants"
    })
    void aStandInsUnitIsPrintedOnlyIfTheBookNamesOneManOrGivesACount(String chapter, String printed) {
        String units = "scenarios." + chapter + ".units.";
        assertThat(DATA.entries()
                        .filter(entry -> entry.path().startsWith(units) && entry.source() == Source.PRINTED)
                        .map(entry -> entry.path().substring(units.length()))
                        .mkString(" "))
                .isEqualTo(printed);
    }
}

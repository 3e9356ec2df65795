package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.game.Game;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which revision a game plays. Each rule that differs is tested in both, beside its scenario's other rules. */
class RevisionsTest {

    private static final List<Game<?, ?>> GAMES = List.of(Games.of("liberation", 2), Games.campaign());

    @Test
    void aNewGamePlaysRevisionTwoAndOneOfTheFirstKnowsOfIt() {
        for (Game<?, ?> game : GAMES) {
            Game<?, ?> first = game.with(game.setup().withRevision(1));
            assertThat(List.of(game.setup().revision(), first.setup().revision(), first.latestRevision()))
                    .containsExactly(2, 1, 2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 99})
    void anUnknownRevisionIsRefusedNamingBothBeforeItsDataIsRead(int revision) {
        for (Game<?, ?> game : GAMES) {
            var later = game.setup().withRevision(revision).withOptions(Ford.json("{'fog': true}"));
            assertThatThrownBy(() -> game.with(later))
                    .isInstanceOf(DataException.class)
                    .hasMessageContainingAll("revision " + revision, "revision 2");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theBattlesOfACampaignFollowItsRevision(int revision) {
        var campaign = Games.campaign().with(Games.campaign().setup().withRevision(revision));
        assertThat(Tables.world(campaign.start().battle().get()).scenario().revision())
                .isEqualTo(revision);
    }
}

package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.toy.Nim;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A match of several chapters, whose earlier states are made again when they are wanted. */
class LongMatchTest {
    private static final int STICKS = 2 * History.CHAPTER + 10;
    private static final Match<Nim.Pile, Nim.Pile> MATCH =
            Match.start(new Nim(STICKS), Seed.of(1)).playOut((view, moves, random) -> moves.head());

    @ParameterizedTest
    @ValueSource(
            ints = {0, 1, History.CHAPTER - 1, History.CHAPTER, History.CHAPTER + 1, STICKS - 10, STICKS - 1, STICKS})
    void theHistoryHasEveryStateFromAnyPoint(int length) {
        assertThat(MATCH.historySince(length)
                        .map(ply -> ply.transition().state().sticks()))
                .containsExactlyElementsOf(List.range(0, STICKS - length).reverse());
    }

    @Test
    void undoGoesBackToTheStartOneMoveAtATime() {
        var match = MATCH;
        for (int left = 1; left <= STICKS; left++) {
            match = match.undo().get();
            assertThat(List.of(match.state().sticks(), match.length())).containsExactly(left, STICKS - left);
        }
        assertThat(match.undo()).isEmpty();
    }

    @Test
    void theRecordHasEveryMoveInOrder() {
        assertThat(MATCH.record().entries())
                .containsExactlyElementsOf(
                        List.range(0, STICKS).map(i -> (i % 2 == 0 ? "first" : "second") + ": number 1"));
    }
}

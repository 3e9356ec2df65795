package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which move a node of the search tree follows. */
class BranchTest {
    private static final Move USUAL = new Guess.Call(1);
    private static final Move OTHER = new Guess.Call(2);
    private static final Move UNTRIED = new Guess.Call(3);

    private final Branch node = new Branch();
    private final RandomGenerator random = Seed.of(1).generator();

    private void visit(Move move, int times, double value) {
        for (int i = 0; i < times; i++) {
            node.record(value);
            node.follow(List.of(USUAL, OTHER), move).record(value);
        }
    }

    private Seq<Move> selections(Move... legal) {
        return List.fill(30, () -> node.select(List.of(legal), USUAL, true, random));
    }

    @Test
    void aNodeKeepsToThePolicysMoveForItsFirstTwentyFourVisits() {
        visit(USUAL, 23, 0.5);
        assertThat(selections(USUAL, OTHER)).containsOnly(USUAL);
        visit(USUAL, 1, 0.5);
        assertThat(selections(USUAL, OTHER, UNTRIED)).containsOnly(OTHER, UNTRIED);
    }

    @Test
    void aPolicysMoveThatIsNotListedIsStillFollowedIfItIsTheBest() {
        visit(USUAL, 30, 1);
        visit(OTHER, 30, 0);
        assertThat(selections(OTHER)).containsOnly(USUAL);
    }

    @Test
    void withNoPolicyItTriesASecondMoveAtOnce() {
        visit(USUAL, 1, 0.5);
        assertThat(node.select(List.of(USUAL, OTHER), USUAL, false, random)).isEqualTo(OTHER);
    }

    @Test
    void aUsualMoveThatWasNeverTriedComesFirst() {
        visit(OTHER, 30, 1);
        assertThat(selections(USUAL, OTHER)).containsOnly(USUAL);
    }

    @Test
    void aThirdMoveIsTriedOnlyAfterFourTimesAsManyVisits() {
        visit(USUAL, 45, 0);
        visit(OTHER, 50, 1);
        assertThat(selections(USUAL, OTHER, UNTRIED)).containsOnly(OTHER);
        visit(OTHER, 1, 1);
        assertThat(selections(USUAL, OTHER, UNTRIED)).contains(UNTRIED);
        assertThat(selections(USUAL, OTHER)).containsOnly(OTHER);
    }

    @ParameterizedTest
    @CsvSource({"0.68, 1", "0.72, 2"})
    void aMoveSeldomTriedIsFollowedIfItsUpperBoundIsTheHigher(double value, int followed) {
        // At 0.68 the spread is sqrt((0.0188 + 0.25) / 105) = 0.0506, and the bounds are 0.75 + 0.0506 sqrt(ln 101 /
        // 100)
        // = 0.761 and 0.68 + 0.0506 sqrt(ln 105 / 4) = 0.735. At 0.72 the spread is 0.0491, and they are 0.761 and
        // 0.773.
        visit(OTHER, 4, value);
        visit(USUAL, 100, 0.75);
        assertThat(selections(USUAL, OTHER)).containsOnly(new Guess.Call(followed));
    }

    @Test
    void ofEqualMovesTheOneThatWasPassedOverMoreOftenIsFollowed() {
        visit(USUAL, 20, 0.5);
        visit(OTHER, 20, 0.5);
        assertThat(selections(OTHER, USUAL)).containsOnly(USUAL);
    }
}

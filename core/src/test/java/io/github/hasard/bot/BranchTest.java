package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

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
            node.child(move).record(value);
        }
    }

    private Seq<Move> selections(Move... legal) {
        return List.fill(30, () -> node.select(List.of(legal), USUAL, random));
    }

    @Test
    void aNodeKeepsToTheUsualMoveForItsFirstTwentyFourVisits() {
        visit(USUAL, 23, 0.5);
        assertThat(selections(USUAL, OTHER)).containsOnly(USUAL);
        visit(USUAL, 1, 0.5);
        assertThat(selections(USUAL, OTHER)).containsOnly(USUAL, OTHER);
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

    @Test
    void aMoveSeldomTriedIsFollowedOnceItsUpperBoundIsTheHigher() {
        // At the nth offer the bounds are 0.75 + 0.3 sqrt(ln(n + 1) / 100) and 0.55 + 0.3 sqrt(ln(n + 1) / 4).
        // They cross at ln(n + 1) = 25 / 9, which is n = 15.08.
        visit(USUAL, 100, 0.75);
        visit(OTHER, 4, 0.55);
        assertThat(selections(USUAL, OTHER).indexOf(OTHER) + 1).isEqualTo(16);
    }

    @Test
    void ofEqualMovesTheFirstListedIsFollowed() {
        visit(USUAL, 20, 0.5);
        visit(OTHER, 20, 0.5);
        assertThat(selections(OTHER, USUAL)).containsOnly(OTHER);
    }
}

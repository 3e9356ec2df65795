package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import java.util.ArrayList;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where one playout is judged, and where it stops. */
final class Horizon<S, V extends View> {
    /** One evaluation swings with whose turn it happens to be, so several are taken on the way. */
    private static final int CHECKPOINTS = 4;

    private final Game<S, V> game;
    private final Seat seat;
    private final int length;
    private final OptionalInt firstRound;
    private final int last;
    private final ArrayList<Memory<S, V>.Known> checkpoints = new ArrayList<>(CHECKPOINTS);
    private long decisions;
    private int passed;
    private Turn.@Nullable Over over;

    Horizon(Rollouts<S, V> rollouts, S start, Seat seat) {
        this.game = rollouts.game();
        this.seat = seat;
        this.length = rollouts.horizon();
        this.firstRound = rollouts.round(start);
        this.last = firstRound.isPresent() ? rollouts.rounds() : CHECKPOINTS;
    }

    boolean isByRounds() {
        return firstRound.isPresent();
    }

    /** Notes the next state of the playout, and says whether it is the last. */
    boolean isReached(Memory<S, V>.Known now) {
        if (now.turn instanceof Turn.Over ended) {
            over = ended;
            return true;
        }
        int reached = Math.min(last, isByRounds() ? byRounds(now) : byDecisions(now));
        if (reached > passed && now.valueTo(seat).isPresent()) {
            passed = reached;
            checkpoints.add(now);
        }
        return passed == last;
    }

    /** The result, or else the mean of the checkpoints. Of two sides, one has what the other lacks. */
    double valueTo(Seat mover) {
        if (over != null) {
            return over.result().worthTo(mover);
        }
        boolean ally = mover.side().equals(seat.side());
        boolean mirrored = !ally && game.seats().size() == 2;
        double sum = 0;
        for (var checkpoint : checkpoints) {
            sum += checkpoint.valueTo(ally || mirrored ? seat : mover).orElse(0.5);
        }
        return mirrored ? 1 - sum / checkpoints.size() : sum / checkpoints.size();
    }

    private int byRounds(Memory<S, V>.Known now) {
        OptionalInt round = game.round(now.state);
        return round.isPresent() ? round.getAsInt() - firstRound.getAsInt() : last;
    }

    private int byDecisions(Memory<S, V>.Known now) {
        if (!(now.turn instanceof Turn.Decision)) {
            return 0;
        }
        int reached = (int) Math.min(CHECKPOINTS, length == 0 ? CHECKPOINTS : decisions++ * CHECKPOINTS / length);
        return reached > passed && game.isSettled(now.state) ? reached : 0;
    }
}

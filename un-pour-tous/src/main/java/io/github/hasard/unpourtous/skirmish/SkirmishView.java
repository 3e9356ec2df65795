package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.play.Fray;
import io.github.hasard.unpourtous.play.Question;
import io.github.hasard.unpourtous.play.Sighting;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What one seat knows of a skirmish or a duel: the whole field, and its own fighters' unrevealed splits. */
public final class SkirmishView implements View {
    final Sighting sighting;

    SkirmishView(Sighting sighting) {
        this.sighting = sighting;
    }

    @Override
    public Seat seat() {
        return side().seat();
    }

    /** The seat's side. */
    public Side side() {
        return sighting.side();
    }

    /** All that is public. */
    public Battlefield field() {
        return sighting.field();
    }

    /** The fighter whom the decision at hand is about: the one moving, shooting, splitting his dice or rolling. */
    public Option<Fighter> actor() {
        return sighting.agenda().top() instanceof Question question
                ? question.subject().map(field()::fighter)
                : Option.none();
    }

    /** How one of the seat's own fighters has split his dice, if he has and they are not yet revealed. */
    public Option<Fencing.Split> split(FighterId fighter) {
        return new Fray(field(), sighting.own()).split(fighter);
    }

    /**
     * The rule that an unlisted move would break, in a decision of this seat's that accepts unlisted moves; none if it
     * is legal. An app can ask this while its user drags a path.
     */
    public Option<Refusal> refusal(Move move) {
        return sighting.agenda().top() instanceof Question question
                        && question.isOpenEnded()
                        && question.side(field()) == side()
                ? question.refusal(field(), move)
                : Option.some(new Refusal("not-open", "This seat has no decision at hand that takes unlisted moves."));
    }

    @Override
    public String board() {
        return Board.of(this);
    }

    @Override
    public String explain(Move move) {
        return Gloss.of(this, move);
    }

    @Override
    public Json toJson() {
        return FieldJson.of(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkirmishView that && sighting.equals(that.sighting);
    }

    @Override
    public int hashCode() {
        return sighting.hashCode();
    }

    @Override
    public String toString() {
        return board();
    }
}

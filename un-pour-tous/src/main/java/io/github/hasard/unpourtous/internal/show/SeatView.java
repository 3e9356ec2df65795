package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Sighting;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;

/** What one seat knows of a skirmish or a duel. */
public record SeatView(Sighting sighting) implements SkirmishView {
    @Override
    public Seat seat() {
        return sighting.seat();
    }

    @Override
    public Side side() {
        return Side.of(seat());
    }

    @Override
    public Battlefield field() {
        return sighting.field();
    }

    @Override
    public Option<Fighter> actor() {
        return sighting.agenda().top() instanceof Question question
                ? question.subject().map(field()::fighter)
                : Option.none();
    }

    @Override
    public Option<Underway> action() {
        return ActionPart.Notes.of(field(), sighting.agenda());
    }

    @Override
    public Option<Fencing.Split> split(FighterId fighter) {
        return sighting.known().split(fighter);
    }

    @Override
    public Option<Refusal> refusal(Move move) {
        return sighting.agenda().top() instanceof Question question
                        && question.isOpenEnded()
                        && question.side(field()).seat().equals(seat())
                ? question.refusal(field(), move)
                : Option.some(new Refusal("not-open", "This seat has no decision at hand that takes unlisted moves."));
    }

    @Override
    public String board() {
        return BoardText.of(this);
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(this, move);
    }

    @Override
    public Json toJson() {
        return ViewForms.SKIRMISH.write(this);
    }

    @Override
    public String toString() {
        return board();
    }
}

package io.github.hasard.unpourtous.games;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.play.Fray;
import io.github.hasard.unpourtous.play.Question;
import io.github.hasard.unpourtous.play.Sighting;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;

/** What one seat knows of a skirmish or a duel. */
record SeatView(Sighting sighting) implements SkirmishView {
    @Override
    public Seat seat() {
        return side().seat();
    }

    @Override
    public Side side() {
        return sighting.side();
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
    public Option<Fencing.Split> split(FighterId fighter) {
        return new Fray(field(), sighting.own()).split(fighter);
    }

    @Override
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
    public String toString() {
        return board();
    }
}

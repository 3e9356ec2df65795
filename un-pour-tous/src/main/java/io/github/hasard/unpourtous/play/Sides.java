package io.github.hasard.unpourtous.play;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The two seats, and how a game between them ends. */
public final class Sides {
    public static final Seq<Seat> SEATS = Array.of(Seat.of(0, "first"), Seat.of(1, "second"));

    private Sides() {}

    public static Seat seat(int side) {
        return SEATS.get(side);
    }

    /** The side of a seat that a caller gave. */
    public static int of(Seat seat) {
        if (!SEATS.contains(seat)) {
            throw new IllegalArgumentException("The seats are first and second, not " + Names.quote(seat.name()) + ".");
        }
        return seat.index();
    }

    public static Result result(String ending, Option<Integer> winner, int first, int second, String summary) {
        return new Result(
                ending,
                winner.map(side -> seat(side).side()).toArray(),
                LinkedHashMap.of(seat(0).side(), first, seat(1).side(), second),
                summary);
    }

    /** Ends a skirmish. Each side scores its enemy's losses. */
    public static Battlefield end(
            Battlefield field, String ending, Option<Integer> winner, String summary, Flow<Fray> flow) {
        Result result = result(ending, winner, field.losses(1), field.losses(0), summary);
        flow.emit(new TurnEvent.Ended(result));
        flow.end(result);
        return field;
    }

    /** Ends a skirmish against one side, whose fate follows its name in the summary. */
    public static Battlefield lose(Battlefield field, int side, String ending, String fate, Flow<Fray> flow) {
        String summary =
                "Victory for " + field.warbands().get(1 - side) + " on turn " + field.turn() + ": " + fate + ".";
        return end(field, ending, Option.some(1 - side), summary, flow);
    }
}

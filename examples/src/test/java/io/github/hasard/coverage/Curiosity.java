package io.github.hasard.coverage;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;

/** A taste for moves of a sort that has seldom been played, which reaches what sensible players pass over. */
final class Curiosity {
    private static final int ENOUGH = 30;

    private final Map<String, Integer> tried = new HashMap<>();

    /** Plays such a move half the times that there is one, any move now and then, and otherwise as {@code usual}. */
    <V extends View> Bot<V> before(Bot<? super V> usual) {
        return (view, moves, random) -> {
            Seq<Move> rare = random.nextBoolean()
                    ? moves.filter(move -> tried.getOrDefault(sort(move), 0) < ENOUGH)
                    : moves.take(0);
            if (!rare.isEmpty()) {
                Move move = rare.get(random.nextInt(rare.size()));
                tried.merge(sort(move), 1, Integer::sum);
                return move;
            }
            return random.nextInt(10) == 0
                    ? moves.get(random.nextInt(moves.size()))
                    : usual.choose(view, moves, random);
        };
    }

    /** A move's kind with the cards, powers and constants that it names, but not its units or places. */
    private static String sort(Move move) {
        if (!(move instanceof Record)) {
            return move.text();
        }
        var sort = new StringBuilder(move.getClass().getName());
        for (RecordComponent part : move.getClass().getRecordComponents()) {
            if (part.getType() == String.class || part.getType().isEnum()) {
                sort.append(' ').append(Kinds.read(part, move));
            }
        }
        return sort.toString();
    }
}

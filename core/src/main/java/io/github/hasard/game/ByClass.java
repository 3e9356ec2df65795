package io.github.hasard.game;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/**
 * A table from the class of a move to what is made of it, such as a gloss or a bot's choice. Keep one in a constant.
 *
 * <pre>{@code
 * ByClass.<SeatView, String>none().on(Attack.class, Glosses::attack).on(Pass.class, (view, pass) -> "ends the turn")
 * }</pre>
 *
 * @param <A> what every row is given beside the move, such as a view
 * @param <R> what a row gives
 */
public final class ByClass<A, R> {
    private record Row<A, M, R>(Class<M> type, BiFunction<? super A, ? super M, ? extends R> rule) {
        R apply(A given, Move move) {
            return rule.apply(given, type.cast(move));
        }
    }

    private final List<Row<A, ?, R>> rows;

    private ByClass(List<Row<A, ?, R>> rows) {
        this.rows = rows;
    }

    /** No rows yet. */
    public static <A, R> ByClass<A, R> none() {
        return new ByClass<>(List.empty());
    }

    /** These rows, and then one for a class or an interface of moves. */
    public <M extends Move> ByClass<A, R> on(Class<M> type, BiFunction<? super A, ? super M, ? extends R> rule) {
        return new ByClass<>(rows.append(new Row<A, M, R>(type, rule)));
    }

    /** What the first row that fits a move makes of it; none if no row fits. */
    public Option<R> apply(A given, Move move) {
        for (List<Row<A, ?, R>> rest = rows; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().type().isInstance(move)) {
                return Option.some(rest.head().apply(given, move));
            }
        }
        return Option.none();
    }
}

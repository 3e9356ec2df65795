package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** A board, laid out in arrays for the questions that are asked at every step. */
public final class Ground {

    private static final int SIGHT_KEPT = 1;
    private static final Area[] NONE = {};

    private final Board board;
    private final Area[] areas;
    private final Area[][] neighbours;

    /** Each order on each area. A state keeps its list of moves, and with these a long list takes little room. */
    private final GiveOrder[][] orders;

    /** For areas a hex apart or less, what lies between them; worked out when first asked for. */
    private final Array<Lazy<Area[][]>> sightlines;

    public Ground(Board board) {
        this.board = board;

        this.areas = board.areas().toJavaArray(Area[]::new);
        this.neighbours = board.areas()
                .map(area -> board.neighbours(area).toJavaArray(Area[]::new))
                .toJavaArray(Area[][]::new);

        this.orders = Array.of(Order.values())
                .map(order ->
                        board.areas().map(area -> new GiveOrder(order, area)).toJavaArray(GiveOrder[]::new))
                .toJavaArray(GiveOrder[][]::new);
        this.sightlines = board.areas()
                .map(from -> Lazy.of(() -> board.areas()
                        .map(to -> board.range(from, to) <= SIGHT_KEPT ? traced(from, to) : NONE)
                        .toJavaArray(Area[][]::new)));
    }

    public Board board() {
        return board;
    }

    public Area[] areas() {
        return areas;
    }

    public Area[] neighbours(Area area) {
        return neighbours[area.index()];
    }

    public GiveOrder order(Order order, Area area) {
        return orders[order.ordinal()][area.index()];
    }

    /** Shared for speed: never write to it. */
    public Area[] between(Area from, Area to) {
        return board.range(from, to) <= SIGHT_KEPT
                ? sightlines.get(from.index()).get()[to.index()]
                : traced(from, to);
    }

    private Area[] traced(Area from, Area to) {
        return board.between(from, to).toJavaArray(Area[]::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ground that && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }
}

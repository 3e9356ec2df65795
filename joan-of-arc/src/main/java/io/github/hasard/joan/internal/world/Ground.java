package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A board and its special rules, laid out in arrays for the questions that are asked at every step. */
public final class Ground {

    private static final int SIGHT_KEPT = 1;

    private final Board board;
    private final SpecialRule[] rules;
    private final Area[] areas;
    private final Area[][] neighbours;
    private final boolean sharedAreas;

    /** For areas a hex apart or less, what lies between them; worked out when first asked for. */
    private final Array<Lazy<Map<Area, Array<Area>>>> sightlines;

    public Ground(Board board, Seq<SpecialRule> rules) {
        this.board = board;
        this.rules = rules.toJavaArray(SpecialRule[]::new);
        this.areas = board.areas().toJavaArray(Area[]::new);
        this.neighbours = board.areas()
                .map(area -> board.neighbours(area).toJavaArray(Area[]::new))
                .toJavaArray(Area[][]::new);
        this.sharedAreas = rules.exists(SpecialRule::sharesAreas);
        this.sightlines = board.areas()
                .map(from -> Lazy.of(() -> board.areas()
                        .filter(to -> board.range(from, to) <= SIGHT_KEPT)
                        .toLinkedMap(to -> to, to -> board.between(from, to))));
    }

    public Board board() {
        return board;
    }

    public SpecialRule[] rules() {
        return rules;
    }

    /** The scenario's rule of a class, which it must have. */
    public <R extends SpecialRule> R rule(Class<R> type) {
        for (SpecialRule rule : rules) {
            if (type.isInstance(rule)) {
                return type.cast(rule);
            }
        }
        throw new IllegalStateException("The scenario has no rule " + type.getSimpleName() + ".");
    }

    public Area[] areas() {
        return areas;
    }

    public Area[] neighbours(Area area) {
        return neighbours[area.index()];
    }

    /** Whether enemies stand together, and fight within an area rather than across an edge. */
    public boolean sharesAreas() {
        return sharedAreas;
    }

    public Array<Area> between(Area from, Area to) {
        return sightlines.get(from.index()).get().get(to).getOrElse(() -> board.between(from, to));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ground that && board.equals(that.board) && Arrays.equals(rules, that.rules);
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }
}

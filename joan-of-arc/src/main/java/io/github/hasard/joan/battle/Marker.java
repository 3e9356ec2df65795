package io.github.hasard.joan.battle;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A token or a fact about a scenario, as one seat knows it.
 *
 * @param kind such as {@code rally-point}, {@code stakes}, {@code hint}, {@code face-down} or {@code concealment}
 * @param area where it is drawn, if it is on the board
 * @param unit the unit that it belongs to, if any
 * @param label its side, value or face. A face that the seat has not seen is {@code ?}.
 * @param detail what the label says, as data. It plays no part in equality
 */
public record Marker(String kind, Option<Area> area, Option<UnitId> unit, String label, Option<Detail> detail) {

    /** What a marker says beside its kind and place. More may be added. */
    public interface Detail {}

    /** Whose {@code rally-point} or {@code stakes} it is. */
    public record OfSide(Side side) implements Detail {}

    /** Who has claimed the {@code initiative}, or whom a token was {@code laid-by}. */
    public record OfSeat(Seat seat) implements Detail {}

    /**
     * A {@code face-up} or {@code face-down} token.
     *
     * @param face what it shows, if the seat knows
     * @param looked whether a player has looked at it through a Hint, so that all know that it is not the King's
     */
    public record Token(Option<String> face, boolean looked) implements Detail {}

    /** A card of the {@code war-council}, a {@code discarded-legend}, or a {@code shown-legend} with its holder. */
    public record OpenCard(String key, String text, Option<Seat> holder) implements Detail {}

    /** A {@code concealment}: how many areas away its unit may come out, and the round in which it hid. */
    public record Reach(int areas, int since) implements Detail {}

    /** A {@code sealed-bid}, in Scheme Points, which only its bidder knows. */
    public record SealedBid(Option<Integer> points) implements Detail {}

    /** Two tokens that were {@code swapped}, by the names in moves of their Protagonists or sites. */
    public record Swap(String one, String other) implements Detail {}

    /** Whether the {@code barges} can still shoot. */
    public record Volley(boolean ready) implements Detail {}

    /** A marker with no detail. */
    public Marker(String kind, Option<Area> area, Option<UnitId> unit, String label) {
        this(kind, area, unit, label, Option.none());
    }

    /** This marker with a detail. */
    public Marker with(Detail more) {
        return new Marker(kind, area, unit, label, Option.some(more));
    }

    /** Its detail, if that is of this type. */
    public <D extends Detail> Option<D> detail(Class<D> type) {
        return detail.filter(type::isInstance).map(type::cast);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Marker that
                && kind.equals(that.kind)
                && area.equals(that.area)
                && unit.equals(that.unit)
                && label.equals(that.label);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, area, unit, label);
    }
}

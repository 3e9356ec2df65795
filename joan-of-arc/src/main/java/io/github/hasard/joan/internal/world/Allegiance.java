package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;

/**
 * Whom a unit serves.
 *
 * @param keeper the player who rolls and chooses for it outside an activation
 * @param masters a bit for each seat whose orders activate it
 * @param hunter the side that may attack it; neutral if neither may
 */
public record Allegiance(Side side, Seat keeper, int masters, Side hunter) {

    /** A unit of one player's army. */
    public static Allegiance to(Seat seat) {
        Side side = Side.of(seat);
        return new Allegiance(side, seat, 1 << seat.index(), side.enemy());
    }

    /** This allegiance, obeying every player of a side. */
    public Allegiance sharedBy(Side players) {
        return new Allegiance(side, keeper, players == Side.FRENCH ? 0b0101 : 0b1010, hunter);
    }

    public Allegiance obeyingNobody() {
        return new Allegiance(side, keeper, 0, hunter);
    }

    public Allegiance huntedBy(Side other) {
        return new Allegiance(side, keeper, masters, other);
    }
}

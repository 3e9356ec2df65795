package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.EntryPoint;
import io.vavr.control.Option;

/**
 * The only secrets in the game.
 *
 * @param stormShift Edward's, until the opponent has chosen too
 * @param entry the opponent's, until the battle is fought
 */
public record Secrets(Option<Integer> stormShift, Option<EntryPoint> entry) {
    public static final Secrets NONE = new Secrets(Option.none(), Option.none());

    public Secrets withStormShift(Option<Integer> shift) {
        return new Secrets(shift, entry);
    }

    public Secrets withEntry(Option<EntryPoint> point) {
        return new Secrets(stormShift, point);
    }

    public Secrets knownTo(Side side) {
        return side == Side.EDWARD ? NONE.withStormShift(stormShift) : NONE.withEntry(entry);
    }
}

package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.effect.Chooser;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.table.Side;

/** Who makes a choice that a skill offers. */
public enum Player implements Chooser<World> {
    OWNER,
    ENEMY;

    @Override
    public Seat seat(World world) {
        Side own = world.focus().get().holder().side();
        return (this == OWNER ? own : own.enemy()).seat();
    }

    @Override
    public String describe() {
        return this == OWNER ? "his player" : "the enemy's player";
    }
}

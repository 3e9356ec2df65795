package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.Roster;

/** One warband's steps after a game, at one moment. */
record FullAftermath(Position<Ledger> position) implements AftermathState {
    @Override
    public Roster roster() {
        return position.world().roster();
    }

    @Override
    public String toString() {
        return "AftermathState(" + roster().name() + ")";
    }
}

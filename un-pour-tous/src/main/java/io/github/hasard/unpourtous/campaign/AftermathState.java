package io.github.hasard.unpourtous.campaign;

import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.career.Ledger;
import io.github.hasard.unpourtous.warband.Roster;
import org.jspecify.annotations.Nullable;

/** One warband's steps after a game, at one moment. Nothing in them is secret. */
public final class AftermathState {
    final Position<Ledger> position;

    AftermathState(Position<Ledger> position) {
        this.position = position;
    }

    /** The roster as it now stands; at the end, the one to take into the next game. */
    public Roster roster() {
        return position.world().roster();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AftermathState that && position.equals(that.position);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    @Override
    public String toString() {
        return "AftermathState(" + roster().name() + ")";
    }
}

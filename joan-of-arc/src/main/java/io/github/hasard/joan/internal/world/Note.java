package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.Marker;
import java.util.function.Consumer;

/** A record that one rule keeps in the world, found by its class. It is public unless it is a {@link Secret}. */
public interface Note {

    /** Shows what it holds. */
    default void mark(World world, Consumer<Marker> out) {}

    /** This note as a seat knows it: all of it, unless it is a {@link Secret}. */
    default Note knownTo(Seat seat, World world) {
        return this;
    }

    /** A cheap hash of what an attack can change in it, by which exact odds tell worlds apart. */
    default int quickHash() {
        return 0;
    }
}

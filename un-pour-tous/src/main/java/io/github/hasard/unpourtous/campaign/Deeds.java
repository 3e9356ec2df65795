package io.github.hasard.unpourtous.campaign;

import org.immutables.value.Value;

/** What one member did and suffered in a game. */
@Value.Immutable(singleton = true)
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface Deeds {
    /** He took part, and nothing more. */
    static Deeds none() {
        return ImmutableDeeds.of();
    }

    /** Whether he was put out of action, and so rolls for injury. */
    @Value.Default
    default boolean outOfAction() {
        return false;
    }

    /** Whether a Coup de Jarnac wounded him. */
    @Value.Default
    default boolean lamed() {
        return false;
    }

    /** How many enemies he put out of action. */
    @Value.Default
    default int victims() {
        return 0;
    }

    /** How many duels he won. */
    @Value.Default
    default int duelsWon() {
        return 0;
    }

    Deeds withOutOfAction(boolean outOfAction);

    Deeds withLamed(boolean lamed);

    Deeds withVictims(int victims);

    Deeds withDuelsWon(int duelsWon);
}

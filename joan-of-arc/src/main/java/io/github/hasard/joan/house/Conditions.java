package io.github.hasard.joan.house;

import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.internal.rules.cards.Circumstances;

/** What {@link Effect#when} can ask. Each is judged when its turn comes, and not when the hook answers. */
public final class Conditions {
    private Conditions() {}

    /** A unit stands on a terrain, such as in a forest. */
    public static Condition<Tabletop> terrain(UnitId unit, Terrain terrain) {
        return new Circumstances.OfUnit(unit, new Circumstances.OnTerrain(terrain));
    }

    /** A unit stands in an area with some scenery, such as a rock. */
    public static Condition<Tabletop> scenery(UnitId unit, Scenery scenery) {
        return new Circumstances.OfUnit(unit, new Circumstances.ByScenery(scenery));
    }

    /** A unit has a status, such as standing. */
    public static Condition<Tabletop> status(UnitId unit, Status status) {
        return new Circumstances.OfUnit(unit, new Circumstances.HasStatus(status));
    }

    /** The battle has reached a round. */
    public static Condition<Tabletop> round(int atLeast) {
        return new Circumstances.RoundReaches<>(atLeast);
    }

    /** A {@link Tabletop#counter counter} has reached a number. */
    public static Condition<Tabletop> counter(String key, int atLeast) {
        return new Circumstances.CounterReaches<>(key, atLeast);
    }
}

package io.github.hasard.unpourtous.house;

import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;
import io.github.hasard.unpourtous.internal.rules.cards.Circumstances;
import io.github.hasard.unpourtous.internal.rules.cards.Counter;
import io.github.hasard.unpourtous.internal.rules.cards.Whom;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Terrain;

/** What {@link Effect#when} can ask, and a hook too. A distance is from the edge of a base, in hundredths of an inch. */
public final class Conditions {
    private Conditions() {}

    /** The centre of a fighter's base is in, or on, terrain of a kind. */
    public static Condition<Tabletop> terrain(FighterId who, Terrain terrain) {
        return new Circumstances.In<>(Whom.of(who), new Circumstances.OfKind(terrain));
    }

    /** The centre of a fighter's base is in, or on, a piece of terrain of some name, such as "the forest". */
    public static Condition<Tabletop> terrain(FighterId who, String name) {
        return new Circumstances.In<>(Whom.of(who), new Circumstances.Called(name));
    }

    /** A fighter is within a distance of terrain of a kind, such as a wall, which nobody stands in. */
    public static Condition<Tabletop> near(FighterId who, Terrain terrain, int distance) {
        return new Circumstances.Near<>(Whom.of(who), new Circumstances.OfKind(terrain), distance);
    }

    /** A fighter is within a distance of a piece of terrain of some name. */
    public static Condition<Tabletop> near(FighterId who, String name, int distance) {
        return new Circumstances.Near<>(Whom.of(who), new Circumstances.Called(name), distance);
    }

    /** Two fighters are within a distance of each other. */
    public static Condition<Tabletop> within(FighterId one, FighterId other, int distance) {
        return new Circumstances.Within<>(Whom.of(one), Whom.of(other), distance);
    }

    /** A status is true of a fighter. */
    public static Condition<Tabletop> status(FighterId who, Status status) {
        return new Circumstances.HasStatus<>(Whom.of(who), status);
    }

    /** A fighter is in a fight. */
    public static Condition<Tabletop> engaged(FighterId who) {
        return new Circumstances.IsEngaged<>(Whom.of(who));
    }

    /** A {@link Tabletop#counter counter} has reached a number. */
    public static Condition<Tabletop> counter(String key, int atLeast) {
        return new Circumstances.CounterReaches<>(Counter.of(key), atLeast);
    }
}

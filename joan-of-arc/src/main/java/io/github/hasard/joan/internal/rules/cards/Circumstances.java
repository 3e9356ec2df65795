package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Condition;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.house.Tabletop;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;

/** What an effect can depend on. Each serves both the world and its exported face. */
public final class Circumstances {
    private Circumstances() {}

    public record CounterReaches<S extends Tabletop>(String key, int atLeast) implements Condition<S> {
        @Override
        public boolean holds(S field) {
            return field.counter(key) >= atLeast;
        }

        @Override
        public String describe() {
            return "the count of " + key + " is at least " + atLeast;
        }
    }

    public record RoundReaches<S extends Tabletop>(int atLeast) implements Condition<S> {
        @Override
        public boolean holds(S field) {
            return field.round() >= atLeast;
        }

        @Override
        public String describe() {
            return "it is round " + atLeast + " or later";
        }
    }

    /** Something that can be true of a unit, and its words: "stands in a forest". */
    public interface UnitTest {
        boolean passes(Unit unit);

        String describe();
    }

    public record OnTerrain(Terrain terrain) implements UnitTest {
        @Override
        public boolean passes(Unit unit) {
            return unit.status() == Status.STANDING && unit.area().get().terrain() == terrain;
        }

        @Override
        public String describe() {
            return "stands " + (terrain == Terrain.PLAIN ? "on" : "in") + " a " + Names.of(terrain);
        }
    }

    public record ByScenery(Scenery scenery) implements UnitTest {
        @Override
        public boolean passes(Unit unit) {
            return unit.status() == Status.STANDING
                    && unit.area().get().scenery().contains(scenery);
        }

        @Override
        public String describe() {
            return "stands in an area with " + (scenery == Scenery.RUINS ? "" : "a ") + Names.words(scenery);
        }
    }

    public record HasStatus(Status status) implements UnitTest {
        @Override
        public boolean passes(Unit unit) {
            return unit.status() == status;
        }

        @Override
        public String describe() {
            return "is "
                    + (status == Status.RESERVE
                            ? "in reserve"
                            : status == Status.DISRUPTED ? "Disrupted" : Names.of(status));
        }
    }

    /** A test of one unit. */
    public record OfUnit(UnitId unit, UnitTest test) implements Condition<Tabletop> {
        @Override
        public boolean holds(Tabletop field) {
            return test.passes(field.unit(unit));
        }

        @Override
        public String describe() {
            return unit + " " + test.describe();
        }
    }

    /** A test of the unit that the running effect acts on. */
    public record OfTarget(UnitTest test) implements Condition<World> {
        @Override
        public boolean holds(World world) {
            return Focus.of(world).target().exists(unit -> test.passes(world.piece(unit)));
        }

        @Override
        public String describe() {
            return "it " + test.describe();
        }
    }
}

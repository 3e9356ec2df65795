package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.effect.Condition;
import io.github.hasard.unpourtous.house.Tabletop;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Terrain;

/** What a skill or a house rule can ask. Each is typed by the world or by its face, whichever its asker sees. */
public final class Circumstances {
    private Circumstances() {}

    /** A question about one fighter, which is false if there is no such man. */
    private interface OfAFighter<W extends Tabletop> extends Condition<W> {
        Whom who();

        boolean holds(World world, Fighter fighter);

        @Override
        default boolean holds(W face) {
            return who().in((World) face).exists(fighter -> holds((World) face, fighter));
        }
    }

    /** Some of a table's pieces of terrain. Its text names one of them. */
    public interface Pieces {
        boolean include(Feature feature);
    }

    public record OfKind(Terrain terrain) implements Pieces {
        @Override
        public boolean include(Feature feature) {
            return feature.terrain() == terrain;
        }

        @Override
        public String toString() {
            return switch (terrain) {
                case WALL -> "a wall";
                case OBSTACLE -> "an obstacle";
                case PLATFORM -> "a platform";
                case STAIRS -> "stairs";
                case DIFFICULT -> "difficult ground";
            };
        }
    }

    public record Called(String name) implements Pieces {
        @Override
        public boolean include(Feature feature) {
            return Names.same(feature.name(), name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    public record In<W extends Tabletop>(Whom who, Pieces pieces) implements OfAFighter<W> {
        @Override
        public boolean holds(World world, Fighter fighter) {
            return world.field()
                    .table()
                    .features()
                    .exists(feature -> feature.shape().contains(fighter.at()) && pieces.include(feature));
        }

        @Override
        public String describe() {
            return who + " is in or on " + pieces;
        }
    }

    public record Near<W extends Tabletop>(Whom who, Pieces pieces, int distance) implements OfAFighter<W> {
        @Override
        public boolean holds(World world, Fighter fighter) {
            return world.field()
                    .table()
                    .features()
                    .exists(feature -> feature.shape()
                                    .overlaps(
                                            fighter.at(),
                                            world.field().table().scale().radius() + distance + 1)
                            && pieces.include(feature));
        }

        @Override
        public String describe() {
            return who + " is within " + inches(distance) + " of " + pieces;
        }
    }

    public record Within<W extends Tabletop>(Whom who, Whom other, int distance) implements OfAFighter<W> {
        @Override
        public boolean holds(World world, Fighter fighter) {
            return other.in(world).exists(second -> world.field().isWithin(distance, fighter, second));
        }

        @Override
        public String describe() {
            return who + " is within " + inches(distance) + " of " + other;
        }
    }

    public record HasStatus<W extends Tabletop>(Whom who, Status status) implements OfAFighter<W> {
        @Override
        public boolean holds(World world, Fighter fighter) {
            return fighter.is(status);
        }

        @Override
        public String describe() {
            return who + " is marked as " + Names.words(status);
        }
    }

    public record IsEngaged<W extends Tabletop>(Whom who) implements OfAFighter<W> {
        @Override
        public boolean holds(World world, Fighter fighter) {
            return world.field().isEngaged(fighter);
        }

        @Override
        public String describe() {
            return who + " is in a fight";
        }
    }

    public record CounterReaches<W extends Tabletop>(Counter counter, int atLeast) implements Condition<W> {
        @Override
        public boolean holds(W face) {
            return counter.keyIn((World) face).exists(key -> face.counter(key) >= atLeast);
        }

        @Override
        public String describe() {
            return counter + " is at least " + atLeast;
        }
    }

    private static String inches(int distance) {
        return Prose.count(Inches.text(distance), "inch", "inches");
    }
}

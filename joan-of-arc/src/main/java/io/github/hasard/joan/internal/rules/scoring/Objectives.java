package io.github.hasard.joan.internal.rules.scoring;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.Scored.Goal;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The ways of scoring that any scenario can use. */
public final class Objectives {

    private Objectives() {}

    /** A unit has not been destroyed. */
    public record Survives(String name, Side scorer, UnitId unit, int worth) implements Objective {
        @Override
        public Goal goal() {
            return new Goal("survives", Option.some(unit), Option.none(), Array.empty());
        }

        @Override
        public String describe() {
            return Objective.earning(scorer, worth) + name;
        }

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && world.piece(unit).status() != Status.DESTROYED ? worth : 0;
        }
    }

    /** A side has more units than the other in some areas. */
    public record Majority(String name, Array<Area> areas, int worth) implements Objective {
        @Override
        public Goal goal() {
            return Objective.goal("majority", areas);
        }

        @Override
        public String describe() {
            return "Either side scores " + worth + " for " + name + " with more units than the other";
        }

        @Override
        public int points(World world, Side side, String ending) {
            return lead(world, side) > 0 ? worth : 0;
        }

        public int lead(World world, Side side) {
            int lead = 0;
            for (Area area : areas) {
                lead += world.count(side, area) - world.count(side.enemy(), area);
            }
            return lead;
        }
    }

    /** Points for each of some areas that a side stands in, perhaps only at one kind of ending. */
    public record Occupies(String name, Side scorer, Array<Area> areas, int worth, Option<String> only)
            implements Objective {
        @Override
        public Goal goal() {
            return Objective.goal("occupies", areas);
        }

        @Override
        public String describe() {
            return Objective.earning(scorer, worth) + name + ", for each one"
                    + only.map(how -> ", " + Words.ending(how)).getOrElse("");
        }

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && only.forAll(ending::equals)
                    ? worth * areas.count(area -> world.count(side, area) > 0)
                    : 0;
        }
    }

    /** Points for every so many enemies of a kind that are destroyed, or perhaps Disrupted, or in some areas. */
    public record Casualties(
            String name, Side scorer, Kind kind, boolean disrupted, Array<Area> areas, int per, int worth)
            implements Objective {
        @Override
        public Goal goal() {
            return new Goal("casualties", Option.none(), Option.some(kind), areas);
        }

        @Override
        public String describe() {
            return Objective.earning(scorer, worth)
                    + (per == 1 ? "each enemy " + Names.of(kind) : "every " + per + " enemy " + Names.of(kind) + "s")
                    + " "
                    + Words.or(
                            List.of("destroyed")
                                    .appendAll(Option.when(disrupted, "Disrupted"))
                                    .appendAll(Option.when(!areas.isEmpty(), () -> "in " + Words.anyOf(areas))),
                            "");
        }

        @Override
        public int points(World world, Side side, String ending) {
            if (side != scorer) {
                return 0;
            }
            int count = 0;
            for (Piece piece : world.everyPiece()) {
                count += piece.isEnemyOf(side) && piece.is(kind) && isLost(piece) ? 1 : 0;
            }
            return count / per * worth;
        }

        private boolean isLost(Piece piece) {
            return piece.status() == Status.DESTROYED
                    || (disrupted && piece.status().isDisrupted())
                    || (piece.isStanding() && Lists.has(areas, piece.at()));
        }
    }

    /** Points for one kind of ending. */
    public record Flat(String name, Side scorer, String only, int worth) implements Objective {
        @Override
        public Goal goal() {
            return Objective.goal("flat", Array.empty());
        }

        @Override
        public String describe() {
            return Objective.earning(scorer, worth) + name;
        }

        @Override
        public int points(World world, Side side, String ending) {
            return side == scorer && only.equals(ending) ? worth : 0;
        }
    }
}

package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.CASUALTY;
import static io.github.hasard.joan.internal.bot.Weight.EVICTOR_STEP;
import static io.github.hasard.joan.internal.bot.Weight.MAJORITY;
import static io.github.hasard.joan.internal.bot.Weight.MAJORITY_EARLY;
import static io.github.hasard.joan.internal.bot.Weight.MAJORITY_STEP;
import static io.github.hasard.joan.internal.bot.Weight.OCCUPATION;
import static io.github.hasard.joan.internal.bot.Weight.OCCUPATION_EARLY;
import static io.github.hasard.joan.internal.bot.Weight.OCCUPIER_STEP;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.scoring.Objectives;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;
import java.util.stream.IntStream;

/** Plans for the ways of scoring that any scenario can use. */
final class ScoringPlans {
    /** By steps from a goal. A step matters more near it, since orders are too few to bring everyone. */
    private static final double[] REMOTENESS = IntStream.rangeClosed(0, Routes.FAR)
            .mapToDouble(steps -> steps / (1 + 0.08 * steps))
            .toArray();

    private ScoringPlans() {}

    static Option<Plan> of(Appraisal at, Objective objective) {
        if (objective instanceof Objectives.Majority majority) {
            return Option.some(new Crowd(at, new Goals(at.world, majority.areas()), at.urgency(MAJORITY_EARLY)));
        } else if (objective instanceof Objectives.Occupies occupies) {
            return Option.some(
                    new Spread(at, occupies, new Goals(at.world, occupies.areas()), at.urgency(OCCUPATION_EARLY)));
        }
        return objective instanceof Objectives.Casualties casualties
                ? Option.some(new Tally(at, casualties, new Goals(at.world, casualties.areas())))
                : Option.none();
    }

    /** What each of some units is worth beyond its dice, by its index. */
    static final class Guard implements Plan {
        private final double[] stakes;
        private boolean needed;

        Guard(World world) {
            stakes = new double[world.everyPiece().size()];
        }

        void add(UnitId unit, double worth) {
            stakes[unit.index()] += worth;
            needed = true;
        }

        boolean isNeeded() {
            return needed;
        }

        @Override
        public double stake(Piece piece) {
            return stakes[piece.id().index()];
        }
    }

    private record Crowd(Appraisal at, Goals goals, double urgency) implements Plan {
        @Override
        public boolean steers(Side side) {
            return true;
        }

        @Override
        public double place(Piece piece, Area area) {
            return -at.weight(MAJORITY_STEP) * REMOTENESS[goals.steps(area)];
        }

        @Override
        public double hold(Side side, Area area, int units) {
            return goals.include(area) ? at.weight(MAJORITY) * urgency * units : 0;
        }
    }

    /** The scorers make for the nearest area, and their enemies for the nearest that they have not taken yet. */
    private record Spread(Appraisal at, Objectives.Occupies objective, Goals goals, double urgency) implements Plan {
        @Override
        public boolean steers(Side side) {
            return true;
        }

        @Override
        public double place(Piece piece, Area area) {
            int least = Routes.FAR;
            for (int i = 0; i < objective.areas().size(); i++) {
                Area goal = objective.areas().get(i);
                int others = at.world.count(piece.side(), goal) - (piece.standsIn(goal) ? 1 : 0);
                int taken = piece.side() == objective.scorer() ? others / 3 : Math.min(others, 1);
                least = Math.min(least, at.world.steps(area, goal) + 2 * taken);
            }
            return -at.weight(piece.side() == objective.scorer() ? OCCUPIER_STEP : EVICTOR_STEP) * REMOTENESS[least];
        }

        @Override
        public double hold(Side side, Area area, int units) {
            return goals.include(area)
                    ? at.weight(OCCUPATION) * objective.worth() * urgency * (side == objective.scorer() ? 1 : 0.6)
                    : 0;
        }
    }

    /** Units that would count as casualties are worth their points, and keep out of the areas where they count as lost. */
    private record Tally(Appraisal at, Objectives.Casualties objective, Goals goals) implements Plan {
        @Override
        public double stake(Piece piece) {
            return piece.isEnemyOf(objective.scorer()) && piece.is(objective.kind())
                    ? at.weight(CASUALTY) * objective.worth() / objective.per()
                    : 0;
        }

        @Override
        public double place(Piece piece, Area area) {
            return goals.include(area) ? -stake(piece) / (1 + at.roundsLeft()) : 0;
        }
    }
}

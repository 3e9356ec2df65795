package io.github.hasard.joan.internal.bot;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.rules.scoring.Objectives;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/**
 * A quick guess at a side's chance of winning, from the score, the forces left and how well they stand. Its figures, and
 * those of each {@link Plan#lean}, are the log-odds of a French win. They are rounded from a logistic regression on games
 * between heuristic players who sometimes err.
 */
public final class Evaluation {
    private static final double[] WEIGHTS = Weight.table(Weight::tuned);

    /**
     * What each French lead counts for.
     *
     * @param closing a point of the score, divided by the rounds left and one
     */
    private record Fit(
            double start, double score, double closing, double losses, double hold, double place, double fight) {}

    private static final Fit AT_COURT = new Fit(0, 0.6, 1, 0.03, 0.3, 0, 0.13);
    private static final Fit IN_A_RESCUE = new Fit(0, 0, 0, 0.07, 0.02, 0, 0.4);
    private static final Fit FOR_A_MAJORITY = new Fit(1.2, 0, 0.15, 0.4, 0.3, 0.08, 0.23);
    private static final Fit OTHERWISE = new Fit(-0.5, 0, 0.6, 0.2, 0.03, 0.03, 0.1);

    /** An order in hand, for the side whose turn is under way or to come. */
    private static final double ORDER = 0.08;

    private Evaluation() {}

    public static double of(Position<World> position, Seat seat) {
        if (position.turn() instanceof Turn.Over over) {
            return over.result().worthTo(seat);
        }
        World world = position.world();
        double french = 1
                / (1
                        + StrictMath.exp(-lead(new Appraisal(
                                world,
                                position.agenda(),
                                world.scenario().seats().head(),
                                WEIGHTS))));
        return Side.of(seat) == Side.FRENCH ? french : 1 - french;
    }

    private static double lead(Appraisal at) {
        World world = at.world;
        Fit fit = fit(world);
        double time = at.timeLeft();
        double lead = fit.start
                + (fit.score + fit.closing / (1 + time)) * (world.score(Side.FRENCH) - world.score(Side.ENGLISH));
        for (Plan plan : at.plans()) {
            lead += plan.lean(time);
        }
        for (Piece piece : world.pieces()) {
            lead -= sign(piece.side()) * fit.losses * loss(at, piece);
        }
        for (Seat player : world.scenario().seats()) {
            lead += sign(Side.of(player)) * ORDER * world.purse(player).orders();
        }
        Field field = at.field();
        for (Side side : List.of(Side.FRENCH, Side.ENGLISH)) {
            for (Force force : field.prey(side.enemy())) {
                double worth = fit.hold * at.hold(side, force.area, force.size)
                        + fit.fight * field.footing(force, force.area, 0);
                for (int i = 0; i < force.size && fit.place > 0; i++) {
                    worth += fit.place * at.place(force.units[i], force.area);
                }
                lead += sign(side) * worth;
            }
        }
        return lead;
    }

    private static Fit fit(World world) {
        if (world.hasNote(CourtTokens.class)) {
            return AT_COURT;
        } else if (world.hasNote(SiteTokens.class)) {
            return IN_A_RESCUE;
        }
        return world.scenario().objectives().indexWhere(Objectives.Majority.class::isInstance) < 0
                ? OTHERWISE
                : FOR_A_MAJORITY;
    }

    private static int sign(Side side) {
        return side == Side.FRENCH ? 1 : side == Side.ENGLISH ? -1 : 0;
    }

    private static double loss(Appraisal at, Piece piece) {
        return switch (piece.status()) {
            case DESTROYED -> at.worth(piece);
            case DISRUPTED, WAITING -> 0.7 * at.worth(piece);
            case STANDING, HIDDEN -> piece.wounds() * at.wound(piece, false);
            case RESERVE, CAPTIVE -> 0;
        };
    }
}

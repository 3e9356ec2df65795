package io.github.hasard.joan.internal.bot;

import io.github.hasard.effect.Agenda;

import io.vavr.collection.List;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.internal.world.World;

/** A quick guess at a side's chance of winning, from the score, the forces left and how well they stand. */
public final class Evaluation {
    private static final double[] WEIGHTS = Weight.table(Weight::tuned);

    /** The lead in troops that makes a win three times as likely as a loss. */
    private static final double CLEAR_LEAD = 6;

    private Evaluation() {}

    public static double of(Position<World> position, Seat seat) {
        if (position.turn() instanceof Turn.Over over) {
            return over.result().worthTo(seat);
        }
        double lead = 0;
        for (double part : leads(position.world())) {
            lead += part;
        }
        double french = 0.5 + 0.5 * lead / (CLEAR_LEAD + Math.abs(lead));
        return Side.of(seat) == Side.FRENCH ? french : 1 - french;
    }

    /** The French lead in each respect. */
    public static double[] leads(World world) {
        var at = new Appraisal(world, Agenda.empty(), world.scenario().seats().head(), WEIGHTS);
        double[] leads = new double[5];
        leads[0] = (world.score(Side.FRENCH) - world.score(Side.ENGLISH)) / (1.0 + at.roundsLeft());
        for (Plan plan : at.plans()) {
            leads[1] += plan.lean();
        }
        for (Piece piece : world.pieces()) {
            leads[2] -= sign(piece.side()) * loss(at, piece);
        }
        for (Side side : List.of(Side.FRENCH, Side.ENGLISH)) {
            for (Force force : at.field().prey(side.enemy())) {
                leads[3] += sign(side) * at.field().standing(force, force.units[0].at(), 0);
            }
        }
        return leads;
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

package io.github.hasard.joan.tactics;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.round.Ending;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;

/** A quick guess at a side's chance of winning, from the score, the forces left and progress towards objectives. */
public final class Outlook {

    /** The lead in points that makes a win about three times as likely as a loss. */
    private static final double CLEAR_LEAD = 4;

    private Outlook() {}

    public static double of(Position<World> position, Seat seat) {
        if (position.turn() instanceof Turn.Over over) {
            return over.result().winners().isEmpty() ? 0.5 : over.result().isWonBy(seat) ? 1 : 0;
        }
        World world = position.world();
        double elapsed = (double) world.clock().round() / world.scenario().rounds();
        double lead = (0.3 + 0.7 * elapsed) * (Ending.score(world, Side.FRENCH) - Ending.score(world, Side.ENGLISH));
        List<Plan> plans = Plan.all(world.scenario());
        for (Plan plan : plans) {
            lead += plan.lean(world);
        }
        for (Piece piece : world.pieces()) {
            double sign = piece.side() == Side.FRENCH ? 1 : piece.side() == Side.ENGLISH ? -1 : 0;
            lead -= sign * 0.6 * loss(piece) * Appraisal.worth(plans, piece);
        }
        double french = 0.5 + 0.5 * lead / (CLEAR_LEAD + Math.abs(lead));
        return Side.of(seat) == Side.FRENCH ? french : 1 - french;
    }

    /** How much of a unit is gone. */
    private static double loss(Piece piece) {
        return switch (piece.status()) {
            case DESTROYED -> 1;
            case DISRUPTED, WAITING -> 0.7;
            case STANDING, HIDDEN -> 0.6 * piece.wounds() / piece.card().health();
            case RESERVE, CAPTIVE -> 0;
        };
    }
}

package io.github.hasard.joan.internal.bot;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** A quick guess at a side's chance of winning, from the score, the forces left and progress towards objectives. */
public final class Evaluation {

    /** The lead in points that makes a win about three times as likely as a loss. */
    private static final double CLEAR_LEAD = 4;

    /** What a troop is worth in points. */
    private static final double PER_TROOP = 0.7;

    /** The most that standing badly costs, in troops, and the appraisal of a place that costs that much. */
    private static final double PLACE = 0.6;

    private static final double PLACE_SPAN = 3;

    private Evaluation() {}

    public static double of(Position<World> position, Seat seat) {
        if (position.turn() instanceof Turn.Over over) {
            return over.result().worthTo(seat);
        }
        World world = position.world();
        double elapsed = (double) world.clock().round() / world.scenario().rounds();
        double lead = (0.3 + 0.7 * elapsed) * (world.score(Side.FRENCH) - world.score(Side.ENGLISH));
        var appraisal = new Appraisal(world, world.scenario().seats().head());
        List<Plan> plans = appraisal.plans();
        for (Plan plan : plans) {
            lead += plan.lean(world);
        }
        for (Piece piece : world.pieces()) {
            double sign = piece.side() == Side.FRENCH ? 1 : piece.side() == Side.ENGLISH ? -1 : 0;
            lead -= sign * PER_TROOP * loss(piece) * appraisal.worth(piece);
            if (sign != 0 && piece.place() != null) {
                // A place is worth less than a life, or losing a unit that stands badly would look like a gain.
                lead += sign * PER_TROOP * PLACE * Math.max(-1, appraisal.place(piece, piece.at()) / PLACE_SPAN);
            }
        }
        for (Seat player : world.scenario().seats()) {
            lead += (Side.of(player) == Side.FRENCH ? 1 : -1) * means(world, player);
        }
        double french = 0.5 + 0.5 * lead / (CLEAR_LEAD + Math.abs(lead));
        return Side.of(seat) == Side.FRENCH ? french : 1 - french;
    }

    /** What a player has yet to spend, in points. An order is worth a little less than a good use of it. */
    private static double means(World world, Seat seat) {
        int orders = 0;
        for (Order order : Order.values()) {
            orders += world.stock(seat, order.resource());
        }
        int tokens =
                world.stock(seat, Resource.XP) + world.stock(seat, Resource.LEGEND) + world.stock(seat, Resource.CARDS);
        return 0.04 * orders
                + 0.02 * tokens
                + 0.08 * world.stock(seat, Resource.REROLL)
                + 0.02 * world.stock(seat, Resource.SCHEME);
    }

    /** How much of a unit is gone. A second level counts the other way. */
    private static double loss(Piece piece) {
        return switch (piece.status()) {
            case DESTROYED -> 1;
            case DISRUPTED, WAITING -> 0.7;
            case STANDING, HIDDEN ->
                0.6 * piece.wounds() / piece.card().health()
                        - (piece.card().level().contains(2) ? 0.15 : 0);
            case RESERVE, CAPTIVE -> 0;
        };
    }
}

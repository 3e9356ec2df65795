package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.PLOT;
import static io.github.hasard.joan.internal.bot.Weight.TREASON;

import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.compiegne.Treason;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Compiègne. The plotters dash for the traitor when a turn's orders would bring both to him, and he keeps his distance. */
final class TreasonPlan implements Plan {
    /** About how many moves a turn gives the plotters. */
    private static final int TURN = 5;

    private final Appraisal at;
    private final World world;
    private final Piece traitor;
    private final ArrayList<Piece> plotters = new ArrayList<>();
    private boolean possible;
    private double @Nullable [] routes;

    TreasonPlan(Appraisal appraisal, Treason treason) {
        at = appraisal;
        world = appraisal.world;
        traitor = world.piece(treason.traitor());
        possible = traitor.isStanding();
        for (UnitId plotter : treason.plotters()) {
            plotters.add(world.piece(plotter));
            possible &= world.piece(plotter).isStanding();
        }
    }

    @Override
    public double place(Piece piece, Area area) {
        if (!possible || !piece.is(Kind.CHARACTER)) {
            return 0;
        } else if (piece.id().index() == traitor.id().index()) {
            return at.movesAgain(piece.side().enemy()) ? -at.weight(TREASON) * nearness(area) : 0;
        }
        boolean plots = false;
        for (Piece plotter : plotters) {
            plots |= plotter.id().index() == piece.id().index();
        }
        return plots ? -(isDashing() ? 8 : at.weight(PLOT)) * moves(area) : 0;
    }

    /** From 0 to 1, how easily the plotters could reach the traitor if he stood in an area. */
    private double nearness(Area area) {
        int moves = 0;
        for (Piece plotter : plotters) {
            moves += Math.max(0, world.steps(plotter.at(), area) - 1);
        }
        return Math.max(0, 1 - moves / (TURN + 2.0));
    }

    private boolean isDashing() {
        if (plotters.get(0).side() != at.side) {
            return false;
        }
        double moves = 0;
        Area last = null;
        for (Piece plotter : plotters) {
            boolean free = at.mayAct(plotter);
            boolean stuck = !plotter.obeys(at.seat)
                    || (!free
                            && at.stock(Resource.REACTIVATION) == 0
                            && world.clock().holdsOrder(plotter.at(), at.seat));
            double needed = moves(plotter.at());
            if (needed > 0 && !plotter.at().equals(last)) {
                moves += stuck ? Routes.FAR : needed - (free ? 1 : 0);
                last = plotter.at();
            }
        }
        return moves <= at.orders();
    }

    /** To an area beside the traitor, round his friends. */
    private double moves(Area area) {
        if (routes == null) {
            Side side = plotters.get(0).side();
            routes = Routes.to(
                    world,
                    Array.of(world.neighbours(traitor.at())),
                    next -> Movement.isBarred(world, side, next) ? TURN : 0);
        }
        return routes[area.index()];
    }
}

package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.chinon.King;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Chinon, as one player knows it. */
final class Castle {
    final Appraisal at;
    final World world;
    final Goals exits;

    /** Once he has been found. */
    final @Nullable Piece king;

    /** Those face down who stand. */
    final ArrayList<Piece> masked = new ArrayList<>();

    /** The standing agents that the player knows of, face up or not. */
    final ArrayList<Piece> agents = new ArrayList<>();

    /** Those who may yet turn out to be the King. */
    final ArrayList<Piece> candidates = new ArrayList<>();

    private final @Nullable CourtToken[] tokens;
    private final double[] exposures;

    Castle(Appraisal appraisal, King rule) {
        at = appraisal;
        world = appraisal.world;
        exits = new Goals(world, rule.exits());
        king = King.of(world).getOrNull();
        exposures = new double[world.scenario().ground().areas().length];
        tokens = new CourtToken[world.everyPiece().size()];
        Array<UnitId> protagonists = Court.of(world).protagonists();
        Array<CourtToken> laid = world.note(CourtTokens.class).tokens();
        for (int i = 0; i < laid.size(); i++) {
            Piece piece = world.piece(protagonists.get(i));
            CourtToken token = laid.get(i);
            tokens[piece.id().index()] = token;
            if (piece.isStanding() && !token.faceUp()) {
                masked.add(piece);
            }
            if (piece.isStanding() && token.isAgent()) {
                agents.add(piece);
            } else if (piece.isStanding() && mayBeKing(piece)) {
                candidates.add(piece);
            }
        }
    }

    boolean isAgent(Piece piece) {
        CourtToken token = tokens[piece.id().index()];
        return token != null && token.isAgent();
    }

    boolean mayBeKing(Piece piece) {
        CourtToken token = tokens[piece.id().index()];
        return king == null
                && token != null
                && (token.mayBeKing() || token.face().equals(CourtToken.KING));
    }

    /** Whether the English have looked at its token, as they would not at their own agent's. */
    boolean wasLookedAt(Piece piece) {
        CourtToken token = tokens[piece.id().index()];
        return token != null && token.lookers() != 0;
    }

    boolean isExit(Area area) {
        return exits.include(area);
    }

    /** Whether a unit that moves to an area could bring the King along. */
    boolean couldLead(Piece piece, Area to) {
        return king != null && piece.standsIn(king.at()) && world.room(to) > 1;
    }

    /** Whether a unit could call the King to its area. */
    boolean couldCall(Piece piece) {
        return king != null && world.steps(piece.at(), king.at()) == 1 && world.room(piece.at()) > 0;
    }

    /** From 1 down, how soon a French character could question or guard whoever is in an area. */
    double exposure(Area area) {
        if (exposures[area.index()] == 0) {
            exposures[area.index()] = exposureOf(area);
        }
        return exposures[area.index()];
    }

    private double exposureOf(Area area) {
        int least = Routes.FAR;
        for (Piece piece : world.pieces()) {
            if (piece.side() == Side.FRENCH && piece.isStanding() && piece.is(Kind.CHARACTER)) {
                least = Math.min(least, world.steps(area, piece.at()));
            }
        }
        return Math.max(0.02 / (1 + least), 1 - 0.2 * Math.max(0, least - 0.5));
    }

    /** See {@link Plan#lean}. */
    double lean(double time) {
        Piece crowned = king != null ? king : candidates.isEmpty() ? null : candidates.get(0);
        if (crowned == null) {
            return 0;
        }
        double lean = 0.13 * time - 0.8 * agents.size();
        int nearest = Routes.FAR;
        for (Piece agent : agents) {
            nearest = Math.min(nearest, world.steps(agent.at(), crowned.at()));
            lean += 0.25 * exposure(agent.at()) * Math.min(1, agent.side() == Side.ENGLISH ? time : time / 3);
        }
        lean -= 0.5 / ((1 + nearest) * (1 + time));
        if (king != null) {
            return lean + 0.4 + 0.5 * exposure(king.at()) - 0.5 / (1 + 0.5 * (nearest + exits.steps(king.at())));
        }
        int hints = world.hasNote(Hints.Left.class)
                ? world.note(Hints.Left.class).areas().size()
                : 0;
        return lean + 0.9 + 0.4 * exposure(crowned.at()) * Math.min(1, time / 2) - 0.6 * hints;
    }
}

package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.CHARGING;

import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** What units gain by going elsewhere, alone or together: how much better the forces at both ends then stand. */
final class Marches {
    /** A unit that is worth more than this may be left behind when the rest go into danger. */
    private static final double PRECIOUS = 6;

    /** Units that might leave one area together. What each destination gains is worked out once. */
    final class Party {
        final Force force;
        private final double leaving;
        private final double[] gains = new double[world.scenario().ground().areas().length];

        private Party(Force force) {
            this.force = force;
            leaving = force.units[0].isStanding() ? leaving(force) : 0;
        }

        double gain(Area to) {
            if (gains[to.index()] == 0) {
                gains[to.index()] = leaving + arriving(force, to);
            }
            return gains[to.index()];
        }
    }

    private final Appraisal at;
    private final World world;
    private final Field field;
    private final int orders;
    private final @Nullable Party[] loners;

    /** By area, for the player's side: how its force there stands with no orders to come, and with them. */
    private final double[][] standings;

    /** @param orders how many the player will have left once these moves are made */
    Marches(Appraisal appraisal, int orders) {
        this.at = appraisal;
        this.world = appraisal.world;
        this.field = appraisal.field();
        this.orders = orders;
        this.loners = new Party[world.everyPiece().size()];
        int areas = world.scenario().ground().areas().length;
        this.standings = new double[][] {new double[areas], new double[areas]};
    }

    /** Troops that are alike, in one area, share a party. */
    Party alone(Piece piece) {
        Piece first = piece;
        if (piece.isStanding() && piece.is(Kind.TROOP)) {
            for (Piece other : world.at(piece.at())) {
                if (other.side() == piece.side()
                        && other.card().key().equals(piece.card().key())) {
                    first = other;
                    break;
                }
            }
        }
        Party known = loners[first.id().index()];
        if (known == null) {
            known = new Party(field.alone(first));
            loners[first.id().index()] = known;
        }
        return known;
    }

    /** The ways in which several units might go together: all of them, and all but the precious. */
    List<Party> parties(Force force) {
        if (force.size < 2) {
            return List.empty();
        }
        int precious = 0;
        for (int i = 0; i < force.size; i++) {
            precious += at.worth(force.units[i]) > PRECIOUS ? 1 : 0;
        }
        if (precious == 0 || precious > force.size - 2) {
            return List.of(new Party(force));
        }
        var rest = new Force(force.side, force.area, force.size);
        for (int i = 0; i < force.size; i++) {
            if (at.worth(force.units[i]) <= PRECIOUS) {
                rest.add(force.units[i], at);
            }
        }
        return List.of(new Party(force), new Party(rest));
    }

    /** Those of a party who would fit in an area, the best first; null if that is fewer than two. */
    @Nullable
    Party fitting(Party party, Area to) {
        Force all = party.force;
        int room = world.room(to);
        if (room < 2 || Movement.isBarred(world, all.side, to)) {
            return null;
        } else if (room >= all.size && !to.isIndoors()) {
            return party;
        }
        var some = new Force(all.side, all.area, room);
        while (some.size < room) {
            Piece best = null;
            for (int i = 0; i < all.size; i++) {
                Piece piece = all.units[i];
                if (!some.has(piece)
                        && !(piece.isCavalry() && to.isIndoors())
                        && (best == null || at.worth(piece) > at.worth(best))) {
                    best = piece;
                }
            }
            if (best == null) {
                break;
            }
            some.add(best, at);
        }
        return some.size < 2 ? null : new Party(some);
    }

    /** A party's gain, with the attack that a charge would end in. */
    double gain(Party party, Area to, boolean charging) {
        return party.gain(to)
                + (charging && !to.terrain().endsMove() ? at.weight(CHARGING) * field.bestMelee(party.force, to) : 0);
    }

    private double leaving(Force movers) {
        if (movers.side == Side.NEUTRAL) {
            return -field.standing(movers, movers.area, 0);
        }
        double before = standing(movers.side, movers.area, 0);
        if (world.count(movers.side, movers.area) == movers.size) {
            return -before;
        }
        Force rest = field.gather(movers.side, movers.area, piece -> piece.side() == movers.side && !movers.has(piece));
        return field.standing(rest, movers.area, 0) - before;
    }

    private double arriving(Force movers, Area to) {
        Force there = field.force(movers.side, to);
        Force joined = movers;
        boolean joins = there.size > 0 && movers.side != Side.NEUTRAL;
        if (joins) {
            joined = new Force(movers.side, to, there.size + movers.size);
            for (int i = 0; i < there.size + movers.size; i++) {
                joined.add(i < there.size ? there.units[i] : movers.units[i - there.size], at);
            }
        }
        double errand = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < movers.size; i++) {
            errand = Math.max(errand, at.errand(movers.units[i], to));
        }
        boolean blocked = at.stock(Resource.REACTIVATION) == 0 && world.clock().holdsOrder(to, at.seat);
        int left = movers.side != at.side || blocked ? 0 : orders;
        return errand + field.standing(joined, to, left) - (joins ? standing(movers.side, to, left) : 0);
    }

    private double standing(Side side, Area area, int left) {
        if (side != at.side) {
            return field.standing(field.force(side, area), area, 0);
        }
        double[] known = standings[left == 0 ? 0 : 1];
        if (known[area.index()] == 0) {
            known[area.index()] = field.standing(field.force(side, area), area, left);
        }
        return known[area.index()];
    }
}

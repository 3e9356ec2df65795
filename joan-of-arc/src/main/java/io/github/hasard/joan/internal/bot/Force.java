package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;

/** Some units of one side, as they would fight if they stood together. It is filled before it is used. */
final class Force {
    /** No attack is expected to deal more wounds. */
    private static final int MOST_WOUNDS = 6;

    private static final double[] UNKNOWN = {};

    final Side side;

    /** Where its first unit is. */
    final Area area;

    final Piece[] units;
    int size;
    int health;
    int terror;
    int range;
    int haste = Integer.MAX_VALUE;
    double melee;
    double meleePushes;
    double shot;
    double shotPushes;
    double shields;
    double riposte;

    /** What a melee or a volley against each enemy force would gain, as far as the {@link Field} has worked it out. */
    double[] melees = UNKNOWN;

    double[] volleys = UNKNOWN;

    /** What each wound would cost, in the order in which the defender would take them. */
    private final double[] wounds = new double[MOST_WOUNDS];

    Force(Side side, Area area, int room) {
        this.area = area;
        this.side = side;
        this.units = new Piece[room];
    }

    void add(Piece piece, Appraisal appraisal) {
        units[size++] = piece;
        if (side == Side.NEUTRAL) {
            // Neutrals neither attack nor fear an attack.
            return;
        }
        Strength strength = appraisal.strength(piece);
        Card card = piece.card();
        melee += strength.melee();
        shot += strength.shot();
        shields += strength.shields();
        riposte += strength.riposte();
        terror = Math.max(terror, card.terror());
        haste = Math.min(haste, Math.max(1, card.haste()));
        if (strength.shot() > 0) {
            shotPushes += strength.pushes();
            range = Math.max(range, card.shot().get().range());
        } else {
            meleePushes += strength.pushes();
        }
        for (int left = card.health() - piece.wounds(); left > 0; left--) {
            insert(appraisal.wound(piece, left == 1));
        }
    }

    /** The moves in which it goes so many steps. */
    int moves(int steps) {
        return haste == 1 ? steps : (steps + haste - 1) / haste;
    }

    boolean has(Piece piece) {
        for (int i = 0; i < size; i++) {
            if (units[i].id().index() == piece.id().index()) {
                return true;
            }
        }
        return false;
    }

    /** What it can expect to lose, when so many hits meet so many Shields, both on average. */
    double toll(double hits, double against) {
        double toll = 0;
        double lead = hits - against;
        double spread = spread(hits, against);
        double beyond = excess(lead, spread);
        for (int i = 0; i < Math.min(health, MOST_WOUNDS) && beyond > 0.04; i++) {
            double next = excess(lead - i - 1, spread);
            toll += wounds[i] * (beyond - next);
            beyond = next;
        }
        return toll;
    }

    /** The chance that at least so many hits get through. */
    static double chanceOf(int through, double hits, double against) {
        double spread = spread(hits, against);
        return excess(hits - against - through + 1, spread) - excess(hits - against - through, spread);
    }

    /** A smooth stand-in for the mean of the part above 0 of a roll with this mean. */
    private static double excess(double mean, double spread) {
        return (mean + Math.sqrt(mean * mean + spread)) / 2;
    }

    private static double spread(double hits, double against) {
        return hits * (0.1 + against / (hits + against + 0.01));
    }

    private void insert(double cost) {
        int at = Math.min(health++, MOST_WOUNDS);
        for (; at > 0 && wounds[at - 1] > cost; at--) {
            if (at < MOST_WOUNDS) {
                wounds[at] = wounds[at - 1];
            }
        }
        if (at < MOST_WOUNDS) {
            wounds[at] = cost;
        }
    }
}

package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;

/**
 * The weights by which a side judges its orders this turn. Those that are "of worth" are shares of a unit's own points.
 *
 * @param front the depth of its line, past which a unit is out alone
 */
public record Temper(double[] w, double urge, double front) {
    public static final double[] USUAL = {
        2.0, 0.05, 0.3, 1.2, 1.0, 0.7, 0.5, 0.03, 0.01, 0.4, 0.3, 0.05, 0.02, 0.03, 0.7, 2.0, 0.3
    };

    static Temper of(double[] w, Field field, Side side) {
        double depth = 0;
        double worth = 0;
        for (Body body : field.bodies().of(side)) {
            if (body.isOnField()) {
                depth += Appraisal.worth(body) * field.depth(side, body.at());
                worth += Appraisal.worth(body);
            }
        }
        int lead = field.loss(side.enemy()) - field.loss(side);
        double urge = lead > field.get(Figure.LEAD_PERCENT) + 5 ? 1 : 1 + w[16] * Math.max(0, field.turn() - 3);
        return new Temper(w, urge, depth / Math.max(1, worth) + w[15]);
    }

    double volleys() {
        return w[0];
    }

    double dash() {
        return w[1] * urge;
    }

    double exposure() {
        return w[2];
    }

    double flight() {
        return w[3];
    }

    double rest() {
        return w[4];
    }

    double rough() {
        return w[5];
    }

    double hope() {
        return w[6];
    }

    double haste() {
        return w[7] * urge;
    }

    double press() {
        return w[8] * urge;
    }

    double caution() {
        return w[9] / urge;
    }

    double shelter() {
        return w[10] / urge;
    }

    double ground() {
        return w[11] / urge;
    }

    double leash() {
        return w[12];
    }

    double line() {
        return w[13];
    }

    double fear() {
        return w[14];
    }
}

package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.game.Seed;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** A side's weights for one turn, and where its line stands. */
final class Temper {
    /** The turns before time begins to press. */
    private static final int UNHURRIED = 3;

    private final double[] weights;
    private final double front;

    Temper(ToDoubleFunction<Weight> usual, Field field, Side side) {
        double depth = 0;
        double worth = 0;
        for (Body body : field.bodies().of(side)) {
            if (body.isOnField()) {
                depth += Appraisal.worth(body) * field.depth(side, body.at());
                worth += Appraisal.worth(body);
            }
        }
        boolean winning = field.loss(side.enemy()) - field.loss(side) > 1.5 * field.get(Figure.LEAD_PERCENT);
        double urge = winning ? 1 : 1 + usual.applyAsDouble(Weight.URGE) * Math.max(0, field.turn() - UNHURRIED);
        weights = Arrays.stream(Weight.values())
                .mapToDouble(weight -> weight.urged(usual.applyAsDouble(weight), urge))
                .toArray();
        // The whim follows from the field, so that each order of a turn comes from one plan.
        RandomGenerator whim = Seed.of(field.land().hashCode())
                .branch(2L * field.turn() + side.ordinal())
                .generator();
        weights[Weight.FEAR.ordinal()] *= StrictMath.exp(of(Weight.WHIM) * (2 * whim.nextDouble() - 1));
        if (field.turn() <= 2 * UNHURRIED
                && field.battle().terrain().headOption().exists(terrain -> terrain.placedBy() == side)) {
            weights[Weight.HASTE.ordinal()] *= of(Weight.PATIENCE);
            weights[Weight.PRESS.ordinal()] *= of(Weight.PATIENCE);
        }
        front = Math.max(field.middleDepth(), depth / Math.max(1, worth) + usual.applyAsDouble(Weight.SLACK));
    }

    double of(Weight weight) {
        return weights[weight.ordinal()];
    }

    /** The depth past which a unit is out in front alone. */
    double front() {
        return front;
    }
}

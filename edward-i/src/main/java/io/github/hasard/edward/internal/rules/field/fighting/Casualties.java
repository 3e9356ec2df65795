package io.github.hasard.edward.internal.rules.field.fighting;

import io.github.hasard.edward.field.FightEvent.Tested;
import io.github.hasard.edward.internal.rules.field.morale.MoraleTest;
import io.github.hasard.edward.internal.rules.field.morale.Routs;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/** Takes a step's hits off the figures, and calls for the tests that they cause. */
record Casualties(Tested.Cause cause) implements Step<Field> {
    @Override
    public Field run(Field field, Flow<Field> flow) {
        for (int i = 0; i < field.bodies().size(); i++) {
            Body body = field.body(i);
            int worsted = body.taken() - body.scored();
            boolean tests = cause == Tested.Cause.COMBAT ? worsted > 0 : body.taken() >= field.get(Figure.HITS_TO_TEST);
            if (tests && body.taken() < body.figures() && !Routs.isBroken(field, body)) {
                int losing = cause == Tested.Cause.COMBAT ? Math.min(worsted / 2, field.get(Figure.WORST_LOSING)) : 0;
                flow.then(new MoraleTest(i, cause, -losing, false));
            }
        }
        return field.with(field.bodies()
                .each(body -> body.taken() + body.scored() == 0
                        ? body
                        : body.withFigures(Math.max(0, body.figures() - body.taken()))));
    }
}

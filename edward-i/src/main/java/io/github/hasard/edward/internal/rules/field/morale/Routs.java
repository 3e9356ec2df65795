package io.github.hasard.edward.internal.rules.field.morale;

import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.vavr.collection.List;

/** Removes the routed and the figureless together. Their neighbours then test, and so on until nobody leaves. */
public record Routs() implements Step<Field> {
    public static boolean isBroken(Field field, Body body) {
        return body.figures() == 0 || body.disorder() >= field.get(Figure.ROUT_AT);
    }

    @Override
    public Field run(Field before, Flow<Field> flow) {
        Field field = before;
        List<Body> removed = List.empty();
        for (int i = 0; i < before.bodies().size(); i++) {
            Body body = before.body(i);
            if (body.isOnField() && isBroken(before, body)) {
                flow.emit(new FightEvent.Removed(body.id(), Grid.square(body.at()), body.figures()));
                removed = removed.append(body);
                field = field.with(body.removed());
            }
        }
        if (removed.isEmpty()) {
            return field;
        }
        for (Body gone : removed) {
            field = field.generalOf(gone).escort() == gone.index() ? shakeGeneral(field, gone, flow) : field;
        }
        int distance = field.get(Figure.PANIC_DISTANCE);
        for (Body body : field.bodies().all()) {
            if (body.isOnField()
                    && removed.exists(gone -> gone.side() == body.side()
                            && !gone.type().isSkirmisher()
                            && Grid.distance(gone.at(), body.at()) <= distance)) {
                flow.then(MoraleTest.of(body, FightEvent.Tested.Cause.PANIC));
            }
        }
        flow.then(this);
        return field;
    }

    /** He drops a quality, and joins the nearest of his units. */
    private static Field shakeGeneral(Field field, Body gone, Flow<Field> flow) {
        General general = field.generalOf(gone);
        Quality quality = Quality.values()[Math.max(0, general.quality().ordinal() - 1)];
        flow.emit(new FieldEvent.GeneralShaken(general.id(), quality));
        Body next = field.bodies()
                .nearest(gone.side(), gone.at(), body -> body.type().command() == general.index());
        if (next != null) {
            flow.emit(new FieldEvent.GeneralJoined(general.id(), next.id()));
        }
        return field.with(general.withQuality(quality).riding(next == null ? General.ALONE : next.index()));
    }
}

package io.github.hasard.joan.house;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.joan.army.UnitId;
import io.vavr.collection.List;
import java.util.function.BiFunction;

/** House rules made on the spot. */
record Rules(String id, Iterable<Hook<Tabletop>> hooks) implements JoanOfArcRule {

    static <M> JoanOfArcRule on(Class<M> moment, BiFunction<Tabletop, M, Effect<Tabletop>> answer) {
        return new Rules("test-" + moment.getSimpleName(), List.of(Hook.on(moment, "A test.", answer)));
    }

    static UnitId id(Tabletop field, String name) {
        return field.unit(name).get().id();
    }

    /** A rule that answers every moment alike. */
    static JoanOfArcRule always(String id, BiFunction<Tabletop, Object, Effect<Tabletop>> answer) {
        return new Rules(
                id, List.of(Moments.class.getClasses()).map(moment -> Hook.on(moment, "A test.", answer::apply)));
    }
}

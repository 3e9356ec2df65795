package io.github.hasard.edward.house;

import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.effect.Hook;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/**
 * A rule of your own for battles that are fought on the grid: hooks that {@link Hook#adding add} to a roll. Add it with
 * {@link io.github.hasard.game.Game#extendedBy}. Odds and the heuristic ask the hooks too, about fights that may never
 * happen, so take each unit from the moment and not from the field.
 */
public interface FieldRule extends EdwardRule {
    /** A unit shoots. The answer is added to each die. */
    record Volley(FieldUnit unit, FieldUnit target) {}

    /** A unit strikes in close combat. The answer is added to each die. */
    record Blow(FieldUnit unit, FieldUnit target) {}

    /** A unit tests its morale. The answer is added to the die. */
    record Nerve(FieldUnit unit) {}

    /** Its hooks on the field. */
    Iterable<Hook<Battlefield>> fieldHooks();

    /** Its hooks in the event and the campaign: none, unless this is overridden. */
    @Override
    default Iterable<Hook<Tabletop>> hooks() {
        return List.empty();
    }

    @Override
    default String describe() {
        return Array.<Hook<?>>ofAll(hooks())
                .appendAll(fieldHooks())
                .map(Hook::describe)
                .mkString(" ");
    }
}

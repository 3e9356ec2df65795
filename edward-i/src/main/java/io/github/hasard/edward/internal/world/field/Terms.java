package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.house.FieldRule;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.Rulings;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Hooks;
import io.github.hasard.game.Extensions;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * What never changes in a battle. Hooks cannot be compared, so the extensions that they come from stand for them.
 *
 * @param conditions all those of the card
 */
public record Terms(
        FieldFigures figures,
        Battle battle,
        Rulings rulings,
        Seq<CardCondition> conditions,
        Extensions extensions,
        Hooks<Field> hooks) {

    static Terms of(FieldFigures figures, World world) {
        Battle battle = world.inHand();
        Extensions extensions = world.houseRules().extensions();
        return new Terms(
                figures,
                battle,
                world.figures().rulings(),
                battle.card().map(world.figures()::conditions).getOrElse(Array.empty()),
                extensions,
                Hooks.<Field>none()
                        .plus(Array.ofAll(extensions)
                                .filter(FieldRule.class::isInstance)
                                .flatMap(rule -> ((FieldRule) rule).fieldHooks())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Terms that
                        && figures.equals(that.figures)
                        && battle.equals(that.battle)
                        && rulings.equals(that.rulings)
                        && conditions.equals(that.conditions)
                        && extensions.equals(that.extensions));
    }

    /** The states of one battle share their terms, so hashing them would tell none apart. */
    @Override
    public int hashCode() {
        return battle.region().ordinal();
    }
}

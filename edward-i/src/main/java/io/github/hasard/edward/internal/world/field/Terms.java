package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.Rulings;
import io.vavr.collection.Seq;

/**
 * What never changes in a battle.
 *
 * @param conditions all those of the card
 */
public record Terms(FieldFigures figures, Battle battle, Rulings rulings, Seq<CardCondition> conditions) {
    /** The states of one battle share their terms, so hashing them would tell none apart. */
    @Override
    public int hashCode() {
        return battle.region().ordinal();
    }
}

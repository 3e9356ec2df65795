package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.unpourtous.internal.world.World;
import io.vavr.control.Option;

/** A key among the field's counters. A skill's counter belongs to one fighter, and has his tag before its key. */
public record Counter(String key, Option<Whom> owner) {
    public static Counter of(String key) {
        return new Counter(key, Option.none());
    }

    /** None if its owner is the other man, and there is no other. */
    Option<String> keyIn(World world) {
        return owner.isEmpty() ? Option.some(key) : owner.get().in(world).map(fighter -> fighter.id() + " " + key);
    }

    @Override
    public String toString() {
        return owner.map(whom -> whom == Whom.Role.HOLDER ? "his" : whom + "'s").getOrElse("the") + " count of " + key;
    }
}

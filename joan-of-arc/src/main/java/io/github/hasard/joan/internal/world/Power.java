package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Purse;
import io.vavr.control.Option;

/** An effect on a card, and the moment at which it happens or may be used. */
public record Power(
        String name,
        Timing when,
        Frequency limit,
        Purse cost,
        Option<Selector> target,
        Effect<World> effect,
        String deed) {

    /** A power whose deed, what it does without when or for how much, is put into words once. */
    public static Power of(
            String name, Timing when, Frequency limit, Purse cost, Option<Selector> target, Effect<World> effect) {
        return new Power(name, when, limit, cost, target, effect, Selector.describe(target, effect));
    }

    /** The moments that a power can attach to. */
    public enum Timing {
        UPKEEP("at upkeep", false),
        OWN_TURN("in its player's turn", true),
        BONUS("as a bonus action", true),
        AFTER_ACTIVATION("after its activation", true),
        AFTER_KILL("when it destroys a unit", false),
        AFTER_ADVANCE("after it advances", true),
        ENEMY_ORDER("when an enemy gives an order", true);

        private final String clause;
        private final boolean optional;

        Timing(String clause, boolean optional) {
            this.clause = clause;
            this.optional = optional;
        }

        public boolean isOptional() {
            return optional;
        }
    }

    /** How often it can be used. */
    public enum Frequency {
        NONE,
        ROUND,
        GAME
    }

    public boolean isReady(Piece piece) {
        return !Lists.has(
                limit == Frequency.GAME
                        ? piece.history().spent()
                        : piece.history().used(),
                name);
    }

    public String describe() {
        return when.clause
                + (limit == Frequency.NONE ? "" : ", once a " + Names.of(limit))
                + (cost.isEmpty() ? "" : ", for " + cost)
                + ": " + deed();
    }
}

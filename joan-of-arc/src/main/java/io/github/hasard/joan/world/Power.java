package io.github.hasard.joan.world;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Purse;
import io.vavr.control.Option;

/** An effect on a card, and the moment at which it happens or may be used. */
public record Power(
        String name, Moment when, Limit limit, Purse cost, Option<Selector> target, Effect<World> effect, String deed) {

    /** A power whose deed, what it does without when or for how much, is put into words once. */
    public static Power of(
            String name, Moment when, Limit limit, Purse cost, Option<Selector> target, Effect<World> effect) {
        return new Power(name, when, limit, cost, target, effect, Selector.describe(target, effect));
    }

    /** The moments that a power can attach to. */
    public enum Moment {
        UPKEEP("at upkeep", false),
        OWN_TURN("in its player's turn", true),
        BONUS("as a bonus action", true),
        AFTER_ACTIVATION("after its activation", true),
        AFTER_KILL("when it destroys a unit", false),
        AFTER_ADVANCE("after it advances", true),
        ENEMY_ORDER("when an enemy gives an order", true);

        private final String clause;
        private final boolean optional;

        Moment(String clause, boolean optional) {
            this.clause = clause;
            this.optional = optional;
        }

        public boolean isOptional() {
            return optional;
        }
    }

    /** How often it can be used. */
    public enum Limit {
        NONE,
        ROUND,
        GAME
    }

    public boolean isReady(Piece piece) {
        return !(limit == Limit.GAME ? piece.wear().spent() : piece.wear().used()).contains(name);
    }

    public String describe() {
        return when.clause
                + (limit == Limit.NONE ? "" : ", once a " + Names.of(limit))
                + (cost.isEmpty() ? "" : ", for " + cost)
                + ": " + deed();
    }
}

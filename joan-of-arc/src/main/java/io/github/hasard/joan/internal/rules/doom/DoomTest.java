package io.github.hasard.joan.internal.rules.doom;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** What one roll of the Doom die decides. Implement it with a record. */
public interface DoomTest {

    /** What the roll is for, to follow "rolls the Doom die for". */
    String reason();

    /** The roll and what follows from it, as a clause. */
    default String describe() {
        return "roll the Doom die for " + reason();
    }

    /** The fallen unit whose fate it decides, if any. */
    default Option<UnitId> fallen() {
        return Option.none();
    }

    /** Whether the roller could want nothing better, and so is not asked about rerolls. */
    boolean isWelcome(World world, Doom face);

    World settle(World world, Seat seat, Doom face, Flow<World> flow);

    /** The name of a reroll that this test itself offers now, beside the token and Destiny. */
    default Option<String> ownReroll(World world, Seat seat) {
        return Option.none();
    }

    /** Pays for that reroll. */
    default World payOwnReroll(World world, Seat seat, Flow<World> flow) {
        return world;
    }
}

package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Seq;

/**
 * The player rolls the Doom die, and may reroll a face that is not good.
 *
 * @param reason what the roll is for, to follow "rolls the Doom die for"
 */
public record OnDoom(String reason, Seq<Doom> good, Effect<World> then, Effect<World> otherwise)
        implements Usable, DoomTest {
    @Override
    public boolean isPossible(World world, Focus on) {
        return Usable.isPossible(then, world, on) || !otherwise.equals(Effect.nothing());
    }

    @Override
    public World run(World world, Flow<World> flow) {
        flow.then(new DoomRoll(Focus.of(world).seat(), this));
        return world;
    }

    @Override
    public boolean isWelcome(World world, Doom shown) {
        return Lists.has(good, shown);
    }

    @Override
    public World settle(World world, Seat seat, Doom shown, Flow<World> flow) {
        flow.then(OnDie.told(Lists.has(good, shown) ? then : otherwise));
        return world;
    }

    @Override
    public String describe() {
        return "on a Doom roll of " + Words.either(good) + ", " + then.describe()
                + (otherwise.equals(Effect.nothing()) ? "" : "; otherwise " + otherwise.describe());
    }
}

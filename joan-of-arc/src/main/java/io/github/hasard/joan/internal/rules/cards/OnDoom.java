package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;

public record OnDoom(Doom face, Effect<World> then) implements Usable, DoomTest {

    @Override
    public boolean isPossible(World world, Focus on) {
        return Usable.isPossible(then, world, on);
    }

    @Override
    public World run(World world, Flow<World> flow) {
        flow.then(new DoomRoll(Focus.of(world).seat(), this));
        return world;
    }

    @Override
    public String reason() {
        return "a power";
    }

    @Override
    public boolean isWelcome(World world, Doom shown) {
        return shown == face;
    }

    @Override
    public World settle(World world, Seat seat, Doom shown, Flow<World> flow) {
        if (shown == face) {
            flow.then(then);
        } else {
            flow.emit(new NothingFollowed());
        }
        return world;
    }

    @Override
    public String describe() {
        return "on a Doom roll of " + Words.title(face) + ", " + then.describe();
    }
}

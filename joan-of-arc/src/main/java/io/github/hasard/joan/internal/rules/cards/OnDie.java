package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;

public record OnDie(Pip wanted, Effect<World> then) implements Effect<World>, Rolling<World, Pip> {

    @Override
    public String what(World world) {
        return "A power";
    }

    @Override
    public Roll<Pip> roll(World world) {
        return world.box().dice().die(wanted.die());
    }

    @Override
    public World settle(World world, Throw<Pip> thrown, Flow<World> flow) {
        Focus on = Focus.of(world);
        UnitId roller = on.self().getOrElse(new UnitId(-1, on.seat().name(), Words.subject(on.seat())));
        flow.emit(new Rolled(roller, "a power", List.of(thrown.result())));
        if (thrown.result().equals(wanted)) {
            flow.then(then);
        } else {
            flow.emit(new NothingFollowed());
        }
        return world;
    }

    @Override
    public String describe() {
        return "if a " + Names.of(wanted.die()) + " die shows a " + wanted.face() + ", " + then.describe();
    }
}

package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.Event;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;

/** A skill's roll of one test die, which passes on a Shield. */
record TestRoll(UnitId unit, Skill skill, Effect<World> passed, Effect<World> failed) implements Draw<World, Pip> {

    @Override
    public String what(World world) {
        return Words.title(skill);
    }

    @Override
    public Roll<Pip> roll(World world) {
        return world.box().dice().die(world.box().basics().testDie());
    }

    @Override
    public Event report(World world, Throw<Pip> thrown) {
        return new Rolled(unit, what(world), List.of(thrown.result()));
    }

    @Override
    public Effect<World> after(World world, Pip pip) {
        return pip.face() == Face.SHIELD ? passed : failed;
    }

    @Override
    public String describe() {
        return "on a Shield, " + passed.describe() + "; otherwise " + failed.describe();
    }
}

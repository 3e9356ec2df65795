package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.Event;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;

/**
 * The unit whose effect this is, or else the player, rolls one combat die, which cannot be rerolled.
 *
 * @param reason what the roll is for, to follow "rolls for"
 */
public record OnDie(String reason, Pip wanted, Effect<World> then) implements Draw<World, Pip> {

    /** What follows a roll, or the news that nothing does. */
    static Effect<World> told(Effect<World> sequel) {
        return sequel.equals(Effect.nothing()) ? Effect.emit(new NothingFollowed()) : sequel;
    }

    @Override
    public String what(World world) {
        return Prose.capital(reason);
    }

    @Override
    public Roll<Pip> roll(World world) {
        return world.box().dice().die(wanted.die());
    }

    @Override
    public Event report(World world, Throw<Pip> thrown) {
        Focus on = Focus.of(world);
        UnitId roller = on.self().getOrElse(() -> new UnitId(-1, on.seat().name(), Words.subject(on.seat())));
        return new Rolled(roller, reason, List.of(thrown.result()));
    }

    @Override
    public Effect<World> after(World world, Pip pip) {
        return told(pip.equals(wanted) ? then : Effect.nothing());
    }

    @Override
    public String describe() {
        return "if a " + Names.of(wanted.die()) + " die shows a " + wanted.face() + ", " + then.describe();
    }
}

package io.github.hasard.joan.fight;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The next unit of one side of a fight throws its dice. */
record Throwing(Exchange exchange, List<Lot> lots, List<Cast> dice) implements Rolling<World, Seq<Pip>> {

    /** This step or, when everyone has thrown, the rerolls. */
    Step<World> orDone(World world) {
        return lots.isEmpty() ? Amending.of(world, exchange, dice) : this;
    }

    @Override
    public String what(World world) {
        return exchange.defending() ? "The defence" : "The attack";
    }

    @Override
    public Roll<Seq<Pip>> roll(World world) {
        return world.box().dice().roll(lots.head().dice());
    }

    @Override
    public World settle(World world, Throw<Seq<Pip>> thrown, Flow<World> flow) {
        Lot lot = lots.head();
        Seq<Pip> pips = thrown.result();
        flow.emit(new Rolled(lot.thrower(), exchange.purpose(), pips));
        List<Cast> all = dice;
        for (int i = 0; i < pips.size(); i++) {
            all = new Cast(lot.owner(), pips.get(i)).into(all);
        }
        flow.then(new Throwing(exchange, lots.tail(), all).orDone(world));
        return world;
    }
}

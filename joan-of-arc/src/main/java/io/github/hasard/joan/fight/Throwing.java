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

/**
 * The next unit of one side of a fight throws its dice.
 *
 * @param dice those that lie on the table, in case they are rerolled
 * @param firm whether nothing can change them, so that each throw is read at once instead
 */
record Throwing(Exchange exchange, List<Lot> lots, List<Cast> dice, boolean firm, Reading read)
        implements Rolling<World, Seq<Pip>> {

    static Step<World> begin(World world, Exchange exchange, List<Lot> lots, Flow<World> flow) {
        boolean firm = lots.isEmpty() || Means.of(world, exchange, List.empty()).isEmpty();
        return new Throwing(exchange, lots, List.empty(), firm, Reading.NOTHING).orDone(world, flow);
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
        if (!firm) {
            flow.then(new Throwing(exchange, lots.tail(), all, false, read).orDone(world, flow));
            return world;
        }
        World next = Standing.earn(world, exchange, all, flow);
        flow.then(new Throwing(exchange, lots.tail(), List.empty(), true, read.plus(world, exchange, all, flow))
                .orDone(next, flow));
        return next;
    }

    /** This step or, when everyone has thrown, what follows. */
    private Step<World> orDone(World world, Flow<World> flow) {
        if (!lots.isEmpty()) {
            return this;
        }
        return firm
                ? Standing.next(world, exchange, read, flow)
                : new Amending(exchange, dice, Means.of(world, exchange, dice)).orDone();
    }
}

package io.github.hasard.joan.internal.rules.stock;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.RoundEvent.Forfeited;
import io.github.hasard.joan.battle.RoundEvent.Gained;
import io.github.hasard.joan.battle.RoundEvent.Spent;
import io.github.hasard.joan.internal.world.World;

/** Gains and payments. */
public final class Stock {

    private static final Resource[] RESOURCES = Resource.values();

    private Stock() {}

    public static boolean affords(World world, Seat seat, Purse price) {
        for (Resource resource : RESOURCES) {
            if (price.get(resource) > 0 && price.get(resource) > world.stock(seat, resource)) {
                return false;
            }
        }
        return true;
    }

    /** Pays a price that the player can afford. */
    public static World pay(World world, Seat seat, Purse price, String on, Flow<World> flow) {
        if (price.isEmpty()) {
            return world;
        }
        flow.emit(new Spent(seat, price, on));
        World paid = world;
        for (Resource resource : RESOURCES) {
            paid = price.get(resource) == 0 ? paid : paid.plus(seat, -price.get(resource), resource);
        }
        return paid;
    }

    /** Gives orders and tokens, and queues the drawing of cards. A second Reroll token is not given. */
    public static World gain(World world, Seat seat, Purse amount, Flow<World> flow) {
        Purse tokens = amount;
        if (amount.get(Resource.CARDS) > 0) {
            LegendCards.draw(world, seat, amount.get(Resource.CARDS), flow);
            tokens = tokens.with(0, Resource.CARDS);
        }
        if (amount.get(Resource.REROLL) > 0) {
            tokens = tokens.with(1 - world.stock(seat, Resource.REROLL), Resource.REROLL);
            if (tokens.get(Resource.REROLL) == 0) {
                flow.emit(new Forfeited(seat, Purse.of(1, Resource.REROLL), "held"));
            }
        }
        if (tokens.isEmpty()) {
            return world;
        }
        flow.emit(new Gained(seat, tokens));
        return add(world, seat, tokens);
    }

    /** Gives orders and tokens without a word. */
    public static World add(World world, Seat seat, Purse amount) {
        World richer = world;
        for (Resource resource : RESOURCES) {
            richer = amount.get(resource) == 0 ? richer : richer.plus(seat, amount.get(resource), resource);
        }
        return richer;
    }
}

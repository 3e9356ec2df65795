package io.github.hasard.joan.fight;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;

/** A roll can no longer be changed: its faces earn what they earn, and it is read. */
record Standing(Exchange exchange, List<Cast> dice) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        World next = earn(world, exchange, dice, flow);
        flow.then(next(next, exchange, Reading.NOTHING.plus(world, exchange, dice, flow), flow));
        return next;
    }

    /** After the attack roll comes the defence, and after the defence the reckoning. */
    static Step<World> next(World world, Exchange exchange, Reading read, Flow<World> flow) {
        Fight fight = exchange.fight();
        if (exchange.defending()) {
            return new Reckoning(fight, exchange.hits(), read);
        }
        // A melee defence is rolled even against a miss, since it may strike back.
        List<Lot> lots = read.hits().isEmpty() && !fight.isMelee() ? List.empty() : Lots.defence(world, fight, flow);
        return Throwing.begin(world, new Exchange(fight, true, read.hits()), lots, flow);
    }

    static World earn(World world, Exchange exchange, List<Cast> dice, Flow<World> flow) {
        World next = world;
        for (List<Cast> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            Piece piece = exchange.fight().fighter(rest.head().unit(), exchange.defending());
            for (Trait trait : piece.profile().traits()) {
                if (trait instanceof Trait.Earn earn
                        && earn.faces().match(exchange.stage(), rest.head().pip())) {
                    flow.emit(new AbilityUsed(piece.id(), earn.name(), earn.describe()));
                    next = Stock.gain(next, piece.keeper(), earn.gain(), flow);
                }
            }
        }
        return next;
    }
}

package io.github.hasard.joan.fight;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;

/** The attack roll stands: its hits are counted, and the defence is rolled. */
record Tallying(Exchange exchange, List<Cast> dice) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        Hits hits = Hits.NONE;
        for (List<Cast> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            hits = hits.plus(exchange.faceOf(rest.head()));
        }
        World next = earn(world, exchange, dice, flow);
        Fight fight = exchange.fight();
        // A melee defence is rolled even against a miss, since it may strike back.
        List<Lot> lots = hits.isEmpty() && !fight.isMelee() ? List.empty() : Lots.defence(next, fight);
        flow.then(new Throwing(new Exchange(fight, true, hits), lots, List.empty()).orDone(next));
        return next;
    }

    /** Pays what the faces of a finished roll earn. */
    static World earn(World world, Exchange exchange, List<Cast> dice, Flow<World> flow) {
        World next = world;
        for (List<Cast> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            Piece piece = exchange.fight().fighter(rest.head().unit(), exchange.defending());
            for (Trait trait : piece.profile().traits()) {
                if (trait instanceof Trait.Earn earn
                        && earn.faces().match(exchange.stage(), rest.head().pip())) {
                    next = Stock.gain(next, piece.keeper(), earn.gain(), flow);
                }
            }
        }
        return next;
    }
}

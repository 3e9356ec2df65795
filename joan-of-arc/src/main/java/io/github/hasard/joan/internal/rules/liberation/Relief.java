package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Once Joan has been revealed, a group's player may pay to deploy it, once, if its areas have room for all of it. */
public record Relief(Array<UnitId> units, Array<Area> areas, Purse cost) implements SpecialRule {

    @Override
    public void turnMoves(World world, Seat seat, Menu menu) {
        Piece first = world.piece(units.head());
        if (first.status() == Status.RESERVE
                && first.keeper().equals(seat)
                && Prison.of(world).joan(world).status() != Status.RESERVE
                && Stock.affords(world, seat, cost)
                && areas.filter(area -> Movement.mayEnter(world, first, area))
                                .map(world::room)
                                .sum()
                                .intValue()
                        >= units.size()) {
            menu.add(new Reinforce(first.recruit().group()));
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        if (!(move instanceof Reinforce call) || !world.piece(units.head()).isIn(call.group())) {
            return Option.none();
        }
        units.forEach(unit -> flow.then(new Deploy(seat, unit, areas)));
        return Option.some(Stock.pay(world, seat, cost, call.group(), flow));
    }
}

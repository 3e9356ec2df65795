package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Answers;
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
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Once Joan has been revealed, a group's player may pay to deploy it, once, if its areas have room for all of it. */
public record Relief(Array<UnitId> units, Array<Area> areas, Purse cost) implements SpecialRule.AddsTurnMoves {

    @Override
    public String words() {
        return "Once Joan has been revealed, " + Words.list(units) + " may be deployed in " + Words.anyOf(areas)
                + " between their player's orders, for " + Words.amount(cost) + ", if there is room for all.";
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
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
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Reinforce.class, Relief::call);
    }

    /** A scenario may have several of these rules, and the group says which is meant. */
    public static Option<Relief> of(World world, String group) {
        return world.rulebook()
                .rules(Relief.class)
                .find(rule -> world.piece(rule.units.head()).isIn(group));
    }

    private static World call(Seat seat, World world, Reinforce call, Flow<World> flow) {
        Relief relief = of(world, call.group()).get();
        relief.units.forEach(unit -> flow.then(new Deploy(seat, unit, relief.areas)));
        return Stock.pay(world, seat, relief.cost, call.group(), flow);
    }
}

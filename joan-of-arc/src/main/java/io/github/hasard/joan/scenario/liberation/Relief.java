package io.github.hasard.joan.scenario.liberation;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.movement.Deploy;
import io.github.hasard.joan.movement.Movement;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Menu;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Once Joan has been revealed, a group's player may pay to deploy it, once, if its areas have room for all of it. */
public record Relief(Array<UnitId> units, Array<Area> areas, Purse cost) implements Rule {

    public static Rule read(Node node, Terms terms) {
        Array<Area> areas = node.find("terrain")
                .map(n -> n.constant(Terrain.class))
                .map(terrain -> terms.board().areas().filter(area -> area.terrain() == terrain && !area.isIndoors()))
                .getOrElse(() -> terms.marked(node.get("mark")));
        node.require(!node.isClean() || !areas.isEmpty(), "The map has no area of this terrain.");
        return new Relief(terms.reserves(node.get("group")), areas, Figures.price(node.get("cost")));
    }

    @Override
    public Option<Class<? extends Rule>> needs() {
        return Option.some(Prison.class);
    }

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

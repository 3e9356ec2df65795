package io.github.hasard.joan.scenario.chinon;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.world.Menu;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** In their turn, the English may pay to swap two face-down tokens. */
public record Confusion(Purse cost) implements Rule {

    public static Rule read(Node node, Terms terms) {
        return new Confusion(Figures.fee(node.get("cost")));
    }

    @Override
    public Option<Class<? extends Rule>> needs() {
        return Option.some(Court.class);
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu menu) {
        if (Side.of(seat) == Side.ENGLISH && Stock.affords(world, seat, cost)) {
            for (List<UnitId> rest = Court.faceDown(world); !rest.isEmpty(); rest = rest.tail()) {
                for (UnitId other : rest.tail()) {
                    menu.add(new Confuse(rest.head(), other));
                }
            }
        }
    }

    @Override
    public Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        return move instanceof Confuse swap
                ? Option.some(
                        Court.swap(Stock.pay(world, seat, cost, "confusion", flow), swap.one(), swap.other(), flow))
                : Option.none();
    }
}

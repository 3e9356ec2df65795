package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;

/** In their turn, the English may pay to swap two face-down tokens. */
public record Confusion(Purse cost) implements SpecialRule.AddsTurnMoves {

    @Override
    public String words() {
        return "Between their orders, the English may swap two face-down tokens, for " + Words.amount(cost) + ".";
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
        if (Side.of(seat) == Side.ENGLISH && Stock.affords(world, seat, cost)) {
            for (List<UnitId> rest = Court.faceDown(world); !rest.isEmpty(); rest = rest.tail()) {
                for (UnitId other : Lists.each(rest.tail())) {
                    menu.add(new Confuse(rest.head(), other));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Confuse.class, this::confuse);
    }

    private World confuse(Seat seat, World world, Confuse swap, Flow<World> flow) {
        return Court.swap(Stock.pay(world, seat, cost, "confusion", flow), swap.one(), swap.other(), flow);
    }
}

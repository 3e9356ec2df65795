package io.github.hasard.joan.internal.rules.liberation;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Mark;
import io.github.hasard.joan.internal.rules.movement.RallyPoints;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** As the Camp phase begins, a side may pay to move its rally point to an area that holds no enemy. */
public record MobileRallyPoint(Side side, Purse cost) implements SpecialRule, Ask<World> {

    @Override
    public World campBegins(World world, Flow<World> flow) {
        if (Stock.affords(world, seat(world), cost)) {
            flow.then(this);
        }
        return world;
    }

    @Override
    public Seat seat(World world) {
        return world.scenario().leader(side);
    }

    @Override
    public String prompt(World world) {
        return "Spend Scheme Points to move the rally point, or pass";
    }

    @Override
    public Seq<Move> moves(World world) {
        return RallyPoints.sites(world, side).<Move>map(Mark::new).append(PASS);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return move instanceof Mark mark
                ? RallyPoints.move(Stock.pay(world, seat(world), cost, "rally-point", flow), side, mark.area(), flow)
                : world;
    }
}

package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Mark;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.movement.RallyPoints;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** As the Camp phase begins, a side may pay to move its rally point to an area that holds no enemy. */
public record MobileRallyPoint(Side side, Purse cost) implements SpecialRule {

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.CampBegins.class,
                "As each Camp begins, the " + side.adjective()
                        + " may move their rally point to an area out of doors with no enemy, for " + Words.amount(cost)
                        + ".",
                (world, now) -> Stock.affords(world, world.scenario().leader(side), cost)
                        ? new Moving(side, cost)
                        : Effect.nothing()));
    }

    private record Moving(Side side, Purse cost) implements Effect<World>, Offer<Mark> {
        @Override
        public Seat seat(World world) {
            return world.scenario().leader(side);
        }

        @Override
        public String prompt(World world) {
            return "Spend Scheme Points to move the rally point, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.MOVE_RALLY_POINT.describe(cost);
        }

        @Override
        public Array<Mark> offers(World world) {
            return RallyPoints.sites(world, side).map(Mark::new);
        }

        @Override
        public World decided(World world, Mark mark, Flow<World> flow) {
            return RallyPoints.move(Stock.pay(world, seat(world), cost, "rally-point", flow), side, mark.area(), flow);
        }

        @Override
        public String describe() {
            return "the " + side.adjective() + " may move their rally point";
        }
    }
}

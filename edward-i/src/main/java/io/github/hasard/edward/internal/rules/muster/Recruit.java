package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * A side spends points on its army list, one purchase at a time.
 *
 * @param garrison whether these are a garrison's points, which buy troops only and need not be spent
 */
public record Recruit(Side side, int points, boolean garrison) implements Ask<World> {
    @Override
    public Seat seat(World world) {
        return side.seat();
    }

    @Override
    public String prompt(World world) {
        return "Spend " + (garrison ? "the garrison's " : "") + points + " points on troops";
    }

    @Override
    public Seq<MusterMove> moves(World world) {
        var moves = new ArrayList<MusterMove>(32);
        moves.add(MusterMove.Finish.FILL);
        new Market(this, world).offer(moves::add);
        if (garrison && moves.size() > 1) {
            moves.add(1, MusterMove.Finish.DONE);
        }
        return Array.ofAll(moves);
    }

    @Override
    public Option<Move> read(World world, String text) {
        Seq<Move> spelt = world.figures()
                .troops()
                .keySet()
                .toVector()
                .<Move>map(MusterMove.Raise::new)
                .appendAll(world.army(side).units().map(unit -> new MusterMove.Enlarge(side, unit.number())))
                .appendAll(Array.of(MusterMove.Hire.values()));
        return Names.find(text, spelt, Move::text);
    }

    @Override
    public Option<Refusal> refusal(World world, Move move) {
        return new Market(this, world).bar(move).map(Market.Bar::refusal);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        Army army = world.army(side);
        var market = new Market(this, world);
        if (move instanceof MusterMove.Finish finish) {
            Levy levy = finish == MusterMove.Finish.DONE
                    ? new Levy(army, 0, points)
                    : Levy.fill(army, points, market.list(), world.figures().armies());
            if (levy.spent() > 0) {
                flow.emit(new UnitEvent.RanksFilled(side, levy.drafts(army), levy.spent()));
            }
            flow.emit(new BattleEvent.Mustered(
                    side, levy.army().stands(), levy.army().units().size(), levy.left()));
            return world.with(side, levy.army());
        }
        var purchase = (MusterMove) move;
        int cost = market.cost(purchase);
        flow.emit(new BattleEvent.Bought(side, purchase, cost));
        if (purchase instanceof MusterMove.Raise raise) {
            Troops troops = market.troops(raise);
            flow.then(new Join(side, troops, troops.smallestUnit()));
        } else if (purchase instanceof MusterMove.Enlarge enlarge) {
            army = OrderOfBattle.changeUnit(army, enlarge.unit(), unit -> unit.withStands(unit.stands() + 1));
        } else if (purchase == MusterMove.Hire.HERO) {
            flow.then(new HeroJoins(side));
        } else if (purchase == MusterMove.Hire.PRIEST) {
            army = army.withPriests(army.priests() + 1);
        } else {
            army = army.withWagons(
                    army.wagons().append(new Wagon(world.figures().armies().wagonCapacity())));
        }
        flow.then(new Recruit(side, points - cost, garrison));
        return world.with(side, army);
    }
}

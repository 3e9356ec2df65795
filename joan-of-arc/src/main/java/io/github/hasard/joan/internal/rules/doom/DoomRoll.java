package io.github.hasard.joan.internal.rules.doom;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.RoundEvent.DoomRolled;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.stock.RerollMeans;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/**
 * A player rolls the Doom die, and may reroll it.
 *
 * @param tokenUsed whether the Reroll token or Destiny has been spent on this test
 * @param ownUsed whether the test's own reroll has
 */
public record DoomRoll(Seat seat, DoomTest test, boolean tokenUsed, boolean ownUsed) implements Rolling<World, Doom> {

    public DoomRoll(Seat seat, DoomTest test) {
        this(seat, test, false, false);
    }

    @Override
    public String what(World world) {
        return "The Doom die";
    }

    @Override
    public Roll<Doom> roll(World world) {
        return world.box().dice().doom();
    }

    @Override
    public World settle(World world, Throw<Doom> thrown, Flow<World> flow) {
        flow.emit(new DoomRolled(seat, test.reason(), thrown.result()));
        if (test.isWelcome(world, thrown.result())) {
            return test.settle(world, seat, thrown.result(), flow);
        }
        flow.then(new SecondChance(this, thrown.result()));
        return world;
    }

    private record SecondChance(DoomRoll roll, Doom face) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return roll.seat();
        }

        @Override
        public String prompt(World world) {
            return "Reroll the Doom die, or pass to keep it";
        }

        @Override
        public Seq<Move> moves(World world) {
            var menu = new Menu();
            if (!roll.ownUsed()) {
                roll.test().ownReroll(world, roll.seat()).forEach(name -> menu.add(new RerollDoom(name)));
            }
            if (!roll.tokenUsed() && world.stock(roll.seat(), Resource.REROLL) > 0) {
                menu.add(new RerollDoom(RerollMeans.TOKEN));
            }
            if (!roll.tokenUsed()
                    && world.scenario().schemes().exists(s -> Stock.affords(world, roll.seat(), s.destiny()))) {
                menu.add(new RerollDoom(RerollMeans.DESTINY));
            }
            return menu.orPass();
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            Seat seat = roll.seat();
            if (!(move instanceof RerollDoom reroll)) {
                return roll.test().settle(world, seat, face, flow);
            }
            boolean token = reroll.means().equals(RerollMeans.TOKEN);
            boolean own = !token && !reroll.means().equals(RerollMeans.DESTINY);
            flow.then(new DoomRoll(seat, roll.test(), roll.tokenUsed() || !own, roll.ownUsed() || own));
            if (own) {
                return roll.test().payOwnReroll(world, seat, flow);
            }
            Purse price = token
                    ? RerollMeans.ONE_TOKEN
                    : world.scenario().schemes().get().destiny();
            return Stock.pay(world, seat, price, reroll.means(), flow);
        }
    }
}

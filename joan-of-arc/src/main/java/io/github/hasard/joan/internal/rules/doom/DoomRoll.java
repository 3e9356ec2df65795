package io.github.hasard.joan.internal.rules.doom;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Draw;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.RoundEvent.DoomRolled;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.stock.RerollMeans;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * A player rolls the Doom die, and may reroll it.
 *
 * @param tokenUsed whether the Reroll token or Destiny has been spent on this test
 * @param ownUsed whether the test's own reroll has
 */
public record DoomRoll(Seat seat, DoomTest test, boolean tokenUsed, boolean ownUsed) implements Draw<World, Doom> {

    public DoomRoll(Seat seat, DoomTest test) {
        this(seat, test, false, false);
    }

    /** The roll that lies on the table while its player decides whether to reroll it. */
    public static Option<DoomRolled> onTheTable(Agenda<World> agenda) {
        return !agenda.isEmpty() && agenda.top() instanceof SecondChance chance
                ? Option.some(chance.roll().showing(chance.face()))
                : Option.none();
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
    public Event report(World world, Throw<Doom> thrown) {
        return showing(thrown.result());
    }

    DoomRolled showing(Doom face) {
        return new DoomRolled(seat, test.reason(), face, test.fallen());
    }

    @Override
    public Effect<World> after(World world, Doom face) {
        return new SecondChance(this, face);
    }

    @Override
    public String describe() {
        return test.describe();
    }

    record SecondChance(DoomRoll roll, Doom face) implements Effect<World>, Offer<RerollDoom> {

        @Override
        public Seat seat(World world) {
            return roll.seat();
        }

        @Override
        public String prompt(World world) {
            return "Reroll the Doom die, or pass to keep it";
        }

        @Override
        public Description question(World world) {
            return Decisions.REROLL.describe(this);
        }

        @Override
        public Array<RerollDoom> offers(World world) {
            if (roll.test().isWelcome(world, face)) {
                return Array.empty();
            }
            var menu = new Menu<RerollDoom>();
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
            return menu.list();
        }

        @Override
        public World decided(World world, RerollDoom reroll, Flow<World> flow) {
            Seat seat = roll.seat();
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

        @Override
        public World passed(World world, Flow<World> flow) {
            return roll.test().settle(world, roll.seat(), face, flow);
        }

        @Override
        public String describe() {
            return "keep the " + Words.title(face) + ", or reroll it";
        }
    }
}

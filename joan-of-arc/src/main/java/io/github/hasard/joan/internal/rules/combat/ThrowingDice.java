package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.joan.battle.Combat;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * The next unit of one side of a fight throws its dice.
 *
 * @param dice those that lie on the table, in case they are rerolled
 * @param firm whether nothing can change them, so that each throw is read at once instead
 */
record ThrowingDice(FightRoll fightRoll, List<UnitDice> handfuls, List<ThrownDie> dice, boolean firm, RollResult read)
        implements Rolling<World, Seq<Pip>>, CombatStep {

    static void begin(World world, FightRoll fightRoll, List<UnitDice> handfuls, Flow<World> flow) {
        boolean firm =
                handfuls.isEmpty() || Rerolls.of(world, fightRoll, List.empty()).isEmpty();
        new ThrowingDice(fightRoll, handfuls, List.empty(), firm, RollResult.NOTHING).proceed(world, flow);
    }

    @Override
    public String what(World world) {
        return fightRoll.defending() ? "The defence" : "The attack";
    }

    @Override
    public Roll<Seq<Pip>> roll(World world) {
        return world.box().dice().roll(handfuls.head().dice());
    }

    @Override
    public World settle(World world, Throw<Seq<Pip>> thrown, Flow<World> flow) {
        UnitDice handful = handfuls.head();
        Seq<Pip> pips = thrown.result();
        flow.emit(new Rolled(handful.thrower(), fightRoll.purpose(), pips));
        List<ThrownDie> all = dice;
        for (int i = 0; i < pips.size(); i++) {
            all = new ThrownDie(handful.owner(), pips.get(i)).into(all);
        }
        if (!firm) {
            new ThrowingDice(fightRoll, handfuls.tail(), all, false, read).proceed(world, flow);
            return world;
        }
        World next = FinalRoll.earn(world, fightRoll, all, flow);
        new ThrowingDice(fightRoll, handfuls.tail(), List.empty(), true, read.plus(world, fightRoll, all, flow))
                .proceed(next, flow);
        return next;
    }

    @Override
    public Combat progress(World world) {
        return FightProgress.rolling(fightRoll, dice, read);
    }

    @Override
    public int hashCode() {
        return 31 * ThrownDie.hash(dice) + (firm ? read.hashCode() : 0) + handfuls.size();
    }

    /** Queues this step or, when everyone has thrown, what follows. */
    private void proceed(World world, Flow<World> flow) {
        if (!handfuls.isEmpty()) {
            flow.then(this);
        } else if (firm) {
            FinalRoll.proceed(world, fightRoll, read, flow);
        } else {
            flow.then(new ChangingDice(fightRoll, dice, Rerolls.of(world, fightRoll, dice)).orDone());
        }
    }
}

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * The next unit of one side of a fight throws its dice.
 *
 * @param chances the ways in which the roll may come to be changed. With none, each throw is read at once
 */
record ThrowingDice(FightRoll fightRoll, List<UnitDice> handfuls, List<DieChange> chances, Tray tray)
        implements Rolling<World, Seq<Pip>>, CombatStep {

    static void begin(World world, FightRoll fightRoll, List<UnitDice> handfuls, Flow<World> flow) {
        List<DieChange> chances = handfuls.isEmpty() ? List.empty() : Rerolls.of(world, fightRoll);
        new ThrowingDice(fightRoll, handfuls, chances, Tray.EMPTY).proceed(world, flow);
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
        Tray all = tray;
        for (int i = 0; i < pips.length(); i++) {
            all = all.with(new ThrownDie(handful.owner(), pips.get(i)));
        }
        if (!chances.isEmpty()) {
            new ThrowingDice(fightRoll, handfuls.tail(), chances, all.cleared(world, fightRoll, chances, flow))
                    .proceed(world, flow);
            return world;
        }
        World next = FinalRoll.earn(world, fightRoll, all.dice(), flow);
        var read = new Tray(List.empty(), all.result(world, fightRoll, flow));
        new ThrowingDice(fightRoll, handfuls.tail(), chances, read).proceed(next, flow);
        return next;
    }

    @Override
    public FightProgress progress(World world) {
        return FightProgress.rolling(fightRoll, tray);
    }

    @Override
    public int hashCode() {
        return 31 * tray.hashCode() + handfuls.length();
    }

    /** Queues this step or, when everyone has thrown, what follows. */
    private void proceed(World world, Flow<World> flow) {
        if (!handfuls.isEmpty()) {
            flow.then(this);
        } else if (chances.isEmpty()) {
            FinalRoll.proceed(world, fightRoll, tray.read(), flow);
        } else {
            flow.then(new ChangingDice(fightRoll, tray, Rerolls.given(chances, tray)).orDone(world, flow));
        }
    }
}

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.CombatEvent.Rerolled;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A player may reroll or turn dice, by any of the means that are left. */
record ChangingDice(FightRoll fightRoll, Tray tray, List<DieChange> means) implements Offer<Amend>, CombatStep {

    /** This step or, with no means left, the roll as it stands. */
    Step<World> orDone(World world, Flow<World> flow) {
        return means.isEmpty() ? new FinalRoll(fightRoll, tray) : cleared(world, flow);
    }

    private ChangingDice cleared(World world, Flow<World> flow) {
        return with(tray.cleared(world, fightRoll, means, flow));
    }

    private ChangingDice with(Tray other) {
        return new ChangingDice(fightRoll, other, means);
    }

    List<ThrownDie> dice() {
        return tray.dice();
    }

    @Override
    public Seat seat(World world) {
        return means.head().seat();
    }

    @Override
    public String prompt(World world) {
        return fightRoll.defending()
                ? "Change a defence die, or pass to keep the roll"
                : "Change an attack die, or pass to keep the roll";
    }

    @Override
    public Description question(World world) {
        return Decisions.CHANGE_DICE.describe(this);
    }

    @Override
    public Array<Amend> offers(World world) {
        Seat seat = seat(world);
        var menu = new Menu<Amend>();
        for (DieChange way : Lists.each(means)) {
            if (way.seat().equals(seat) && Stock.affords(world, seat, way.cost())) {
                offer(way, way.name(), menu);
            }
        }
        return menu.list();
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        List<DieChange> others = Lists.filter(means, way -> !way.seat().equals(seat(world)));
        flow.then(new ChangingDice(fightRoll, tray, others).orDone(world, flow));
        return world;
    }

    @Override
    public World decided(World world, Amend amend, Flow<World> flow) {
        Seat seat = seat(world);

        var die = new ThrownDie(amend.unit(), amend.pip());
        DieChange way = Lists.filter(
                        means,
                        it -> it.name().equals(amend.means()) && it.seat().equals(seat) && it.suits(fightRoll, die))
                .head();
        List<DieChange> left = way.many() ? Lists.filter(means, it -> !it.many()) : Lists.remove(means, way);
        var rest = new ChangingDice(fightRoll, tray.without(die), left);
        Face turned = way.as();
        if (turned != null) {
            flow.emit(new AbilityUsed(
                    way.user(world, fightRoll, die),
                    way.name(),
                    "a " + die.pip().face() + " becomes a " + turned,
                    Option.none(),
                    Option.some(die.pip().face()),
                    Option.some(turned)));
            var now = new ThrownDie(die.unit(), new Pip(die.pip().die(), turned));
            flow.then(rest.with(rest.tray().with(now)).orDone(world, flow));
        } else {
            flow.then(
                    way.many()
                            ? new PickingUp(rest, way, List.of(die))
                            : new Rerolling(rest.cleared(world, flow), way.name(), List.of(die)));
        }
        return Stock.pay(world, seat, way.cost(), way.name(), flow);
    }

    @Override
    public FightProgress progress(World world) {
        return FightProgress.rolling(fightRoll, tray);
    }

    @Override
    public int hashCode() {
        return 31 * tray.hashCode() + means.length();
    }

    private void offer(DieChange way, String name, Menu<Amend> menu) {
        for (ThrownDie die : Lists.each(dice())) {
            if (way.suits(fightRoll, die)) {
                menu.addOnce(new Amend(name, die.unit(), die.pip()));
            }
        }
    }

    /** A Reroll token rerolls any number of dice, which are all picked up before any is thrown. */
    record PickingUp(ChangingDice rest, DieChange way, List<ThrownDie> picked) implements Offer<Amend>, CombatStep {

        @Override
        public FightProgress progress(World world) {
            return FightProgress.rolling(
                    rest.fightRoll(),
                    new Tray(rest.dice().appendAll(picked), rest.tray().read()));
        }

        @Override
        public int hashCode() {
            return 31 * rest.hashCode() + ThrownDie.hash(picked);
        }

        @Override
        public Seat seat(World world) {
            return way.seat();
        }

        @Override
        public String prompt(World world) {
            return "Pick up another die, or pass to reroll";
        }

        @Override
        public Description question(World world) {
            return Decisions.PICK_UP_DICE.describe(this);
        }

        @Override
        public Array<Amend> offers(World world) {
            var menu = new Menu<Amend>();
            rest.offer(way, "also", menu);
            return menu.list();
        }

        @Override
        public World decided(World world, Amend amend, Flow<World> flow) {
            var die = new ThrownDie(amend.unit(), amend.pip());
            flow.then(new PickingUp(rest.with(rest.tray().without(die)), way, die.into(picked)));
            return world;
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            flow.then(new Rerolling(rest.cleared(world, flow), way.name(), picked));
            return world;
        }
    }

    /** Throws the picked dice again, one at a time. */
    private record Rerolling(ChangingDice rest, String means, List<ThrownDie> picked)
            implements Rolling<World, Pip>, CombatStep {

        @Override
        public FightProgress progress(World world) {
            return rest.progress(world);
        }

        @Override
        public String what(World world) {
            return "The reroll";
        }

        @Override
        public Roll<Pip> roll(World world) {
            return world.box().dice().die(picked.head().pip().die());
        }

        @Override
        public World settle(World world, Throw<Pip> thrown, Flow<World> flow) {
            ThrownDie old = picked.head();
            flow.emit(new Rerolled(DiceCount.holder(world, rest.fightRoll(), old), means, old.pip(), thrown.result()));
            ChangingDice next = rest.with(rest.tray().with(new ThrownDie(old.unit(), thrown.result())));
            flow.then(
                    picked.tail().isEmpty()
                            ? next.orDone(world, flow)
                            : new Rerolling(next.cleared(world, flow), means, picked.tail()));
            return world;
        }

        @Override
        public int hashCode() {
            return 31 * rest.hashCode() + ThrownDie.hash(picked);
        }
    }
}

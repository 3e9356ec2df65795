package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Each melee attacker in turn faces the defenders' Terror, and then the attack is rolled.
 *
 * @param cowed those who have failed, and are cut to one die, or to none if they had only one
 */
record Terror(Fight fight, List<Piece> untested, List<UnitId> cowed) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        int terror = 0;
        for (List<Piece> rest = fight.defenders(); fight.isMelee() && !rest.isEmpty(); rest = rest.tail()) {
            terror = Math.max(terror, rest.head().card().terror());
        }
        for (List<Piece> rest = untested; terror > 0 && !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().card().terror() < terror && !rest.head().knows(Skill.IMMORTAL)) {
                flow.then(new TerrorTest(
                        new Terror(fight, rest.tail(), cowed), rest.head().id(), terror));
                return world;
            }
        }
        ThrowingDice.begin(world, FightRoll.attack(fight), DiceCount.attack(world, fight, cowed, flow), flow);
        return world;
    }

    private record TerrorTest(Terror next, UnitId unit, int terror) implements Rolling<World, Seq<Pip>>, CombatStep {

        @Override
        public FightProgress progress(World world) {
            return FightProgress.before(Underway.Stage.TERROR, next.fight());
        }

        @Override
        public String what(World world) {
            return "Terror";
        }

        @Override
        public Roll<Seq<Pip>> roll(World world) {
            return world.box()
                    .dice()
                    .roll(CombatDice.NONE.plus(world.box().basics().testDie(), terror));
        }

        @Override
        public World settle(World world, Throw<Seq<Pip>> thrown, Flow<World> flow) {
            flow.emit(new Rolled(unit, "Terror", thrown.result()));
            boolean steady = thrown.result().forAll(pip -> pip.face() == Face.SHIELD);
            flow.then(
                    steady
                            ? next
                            : new Terror(
                                    next.fight(), next.untested(), next.cowed().prepend(unit)));
            return world;
        }
    }
}

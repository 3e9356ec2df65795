package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Compared;
import io.github.hasard.joan.battle.CombatEvent.Retaliated;
import io.github.hasard.joan.battle.CombatEvent.RockUsed;
import io.github.hasard.joan.battle.CombatEvent.ShieldLost;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Both rolls stand: Shields cancel hits, the rest land, the defenders strike back, and the winners may advance. */
record Comparison(Fight fight, RollResult defence) implements Step<World>, CombatStep {

    @Override
    public World run(World world, Flow<World> flow) {
        Hits hits = flow.take(Scored.class).hits();
        int shields = Math.max(0, defence.shields() - (fight.target().terrain() == Terrain.MARSH ? 1 : 0));
        if (shields < defence.shields() && !hits.isEmpty()) {
            flow.emit(new ShieldLost(fight.target()));
        }
        Hits landed = hits.lessShields(shields);
        flow.emit(new Compared(hits, shields, landed));
        if (!landed.isEmpty()) {
            land(world, landed, flow);
        }
        retaliate(flow);
        if (fight.isMelee() && !landed.isEmpty()) {
            for (Piece piece : Lists.each(fight.attackers())) {
                flow.then(new Advance(fight.seat(), piece.id(), piece.at(), fight.target()));
            }
        }
        flow.then(new Over(fight));
        return world;
    }

    @Override
    public FightProgress progress(World world) {
        return FightProgress.rolling(new FightRoll(fight, true), new Tray(List.empty(), defence));
    }

    private void land(World world, Hits landed, Flow<World> flow) {
        for (UnitId unit : Lists.each(defence.dodgers())) {
            flow.emit(new AbilityUsed(unit, "dodge", "it escapes the attack"));
        }
        List<Piece> exposed = Lists.filter(fight.defenders(), piece -> !Lists.has(defence.dodgers(), piece.id()));
        Option<Seat> credit = Option.when(fight.manner() != Fight.Manner.MAUL, fight.seat());
        var blame =
                new Blame(credit, Lists.map(fight.attackers(), Piece::id), fight.anyAttackerHas(world, Skill.SLAYER));
        Seat chooser = fight.anyAttackerHas(world, Skill.TARGETING) ? fight.seat() : fight.defender();
        flow.then(new Allocation(chooser, fight.seat(), exposed, landed, blame, List.empty()));
    }

    private void retaliate(Flow<World> flow) {
        Hits riposte = defence.hits().plus(defence.fromTheRock());
        if (!riposte.isEmpty()) {
            boolean slays = Lists.count(
                            defence.strikers(),
                            unit -> fight.fighter(unit, true).knows(Skill.SLAYER))
                    > 0;
            var blame = new Blame(defence.avenger(), defence.strikers(), slays);
            if (defence.fromTheRock() != Face.BLANK) {
                flow.then(Effect.emit(new RockUsed(fight.target(), defence.fromTheRock())));
            }
            flow.then(Effect.emit(new Retaliated(riposte)));
            flow.then(new Allocation(
                    fight.seat(), defence.avenger().get(), fight.attackers(), riposte, blame, List.empty()));
        }
    }

    /** The end of an attack. While it is on the agenda, the results are still being applied. */
    record Over(Fight fight) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            if (world.hears(Moments.AttackEnds.class)) {
                Seq<UnitId> attackers = fight.attackers().map(Piece::id).filter(id -> id.index() >= 0);
                world.raise(
                        new Moments.AttackEnds(
                                fight.seat(), attackers, fight.target(), fight.manner() == Fight.Manner.SHOT),
                        flow);
            }
            return world;
        }
    }
}

package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.movement.Footwork;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Confluence;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.List;

/**
 * The unparried hits say who has won a fight, and every one of them may wound. Its lists are never changed.
 *
 * @param disarmings those that take no hit
 */
record Reckoning(List<Onset> onsets, List<Disarming> disarmings) implements Confluence {

    /** It waits beneath the dice until the reckoning takes it, so that exact odds work the dice out apart from the wounds. */
    record Awaited(Seq<FighterId> members) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            throw new IllegalStateException("A fight was never reckoned: " + members);
        }
    }

    record Blow(Weapon weapon, boolean disarms) {}

    /** One fighter's hits on one foe. */
    record Onset(FighterId striker, FighterId foe, List<Blow> blows) {}

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Seq<FighterId> members = flow.take(Awaited.class).members;
        int[] hits = new int[2];
        for (Onset onset : onsets) {
            hits[onset.striker.side().ordinal()] += onset.blows.size();
        }
        Option<Side> winner = hits[0] == hits[1]
                ? veterans(field, members)
                : Option.some(hits[0] > hits[1] ? Side.FIRST : Side.SECOND);
        flow.emit(new FightEvent.Decided(hits[0], hits[1], winner.map(field::warband)));
        disarmings.forEach(flow::then);
        onsets.forEach(onset -> strike(field, onset, winner.contains(onset.striker.side()), flow));
        flow.then(Casualties.COUNT);
        flow.then(new Breather(
                members, members.filter(member -> !Loops.anyOf(onsets, onset -> onset.foe.equals(member)))));
        AtMoment.after(field, new Moments.FightEnds(members, winner), flow);
        if (winner.isDefined()) {
            flow.then(new Manoeuvre(members, winner.get()));
        }
        return field;
    }

    /** The side that alone has a veteran in the fight. */
    private Option<Side> veterans(Battlefield field, Seq<FighterId> members) {
        boolean[] veteran = new boolean[2];
        for (FighterId member : members) {
            Fighter fighter = field.fighter(member);
            veteran[member.side().ordinal()] |= fighter.isAwake() && Skills.actAt(field, fighter, Moment.TYING_A_FIGHT);
        }
        return Option.when(veteran[0] != veteran[1], veteran[0] ? Side.FIRST : Side.SECOND);
    }

    private static void strike(Battlefield field, Onset onset, boolean won, Flow<World> flow) {
        Fighter striker = field.fighter(onset.striker);
        Fighter foe = field.fighter(onset.foe);
        for (Blow blow : onset.blows) {
            AtMoment.after(field, new Moments.Hit(striker.id(), foe.id(), blow.weapon, Moments.Cause.BLADE), flow);
            if (blow.disarms) {
                flow.then(new Disarming(striker.id(), foe.id()));
            }
        }
        Seq<Hit> hits = Array.ofAll(onset.blows).map(blow -> hit(striker, foe, blow.weapon));
        if (won
                && field.rules().follows(Ruling.TRAPPED)
                && Footwork.push(field, striker, foe).straightest().isEmpty()) {
            flow.then(new StatusChange(foe.id(), FieldEvent.Fate.TRAPPED));
            hits = hits.appendAll(hits);
        }
        flow.then(PluckTest.toWound(field, striker.id(), foe, Moment.HIT_IN_MELEE, Blows.of(hits)));
    }

    private static Hit hit(Fighter striker, Fighter foe, Weapon weapon) {
        int own = striker.profile().strength();
        int strength = weapon.is(Trait.PISTOL) ? weapon.shotStrength(own) : Math.max(1, own + weapon.bonus());
        return new Hit(striker.id(), foe.id(), Moments.Cause.BLADE, strength, weapon.is(Trait.HELPS_ARMOUR));
    }

    /** The dice of this fight are used up, and a man on the ground whom no hit reached gets to his feet. */
    private record Breather(Seq<FighterId> members, Seq<FighterId> untouched) implements Rule, ActionPart {
        private static final Statuses USED = Statuses.of(Status.CHARGING, Status.FLANKING, Status.RUSHING);

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Battlefield after = field;
            for (FighterId member : members) {
                Fighter fighter = field.fighter(member);
                after = after.with(fighter.withGrip(Option.none())
                        .withFlourishes(0)
                        .withStatuses(fighter.statuses().minus(USED)));
                if (fighter.isAwake() && fighter.is(Status.LYING) && Loops.has(untouched, member)) {
                    flow.then(new StatusChange(member, FieldEvent.Fate.STOOD_UP));
                }
            }
            return after;
        }

        @Override
        public void tell(Notes notes) {
            notes.fight(members);
            notes.end();
        }
    }
}

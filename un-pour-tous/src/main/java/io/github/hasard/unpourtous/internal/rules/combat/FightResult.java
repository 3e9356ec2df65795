package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.movement.Footwork;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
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
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Parries cancel attacks, the hits that are left say who has won, and every one of them may wound. */
record FightResult(Exchange exchange) implements Rule {

    private record Blow(int face, Weapon weapon) {}

    private record Onset(Fighter striker, Fighter foe, Seq<Blow> blows) {}

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        var onsets = new ArrayList<Onset>();
        int[] hits = new int[2];
        for (FighterId member : exchange.members()) {
            Fighter striker = field.fighter(member);
            for (Fighter foe : field.foes(striker)) {
                int landed = Strokes.unparried(
                        exchange.successes(striker, Fencing.Stroke.ATTACK, foe.id()),
                        exchange.successes(foe, Fencing.Stroke.PARRY, member));
                if (landed > 0) {
                    flow.emit(new FightEvent.Landed(striker.who(), foe.who(), landed));
                    onsets.add(new Onset(striker, foe, best(member, foe.id(), landed)));
                    hits[striker.side().ordinal()] += landed;
                }
            }
        }
        Option<Side> winner =
                hits[0] == hits[1] ? veterans(field) : Option.some(hits[0] > hits[1] ? Side.FIRST : Side.SECOND);
        flow.emit(new FightEvent.Decided(hits[0], hits[1], winner.map(field::warband)));
        boolean onlyHitsDisarm = !Correction.FINE_LAME.isIn(field.rules());
        for (Volley volley : exchange.volleys()) {
            for (int i = 0; i < volley.disarms() && !onlyHitsDisarm; i++) {
                flow.then(new Disarming(volley.owner(), volley.foe()));
            }
        }
        onsets.forEach(onset -> strike(field, onset, winner.contains(onset.striker.side()), onlyHitsDisarm, flow));
        flow.then(Casualties.COUNT);
        flow.then(new Breather(
                exchange.members(),
                exchange.members()
                        .filter(member -> onsets.stream()
                                .noneMatch(onset -> onset.foe.id().equals(member)))));
        AtMoment.after(field, new Moments.AfterFight(exchange.members(), winner), flow);
        if (winner.isDefined()) {
            flow.then(new Manoeuvre(exchange.members(), winner.get()));
        }
        return field;
    }

    /** Parries take the lowest dice first, so the hits are the highest. */
    private Seq<Blow> best(FighterId striker, FighterId foe, int hits) {
        return exchange.volleys()
                .filter(volley -> volley.is(striker, Fencing.Stroke.ATTACK, foe))
                .flatMap(volley -> volley.faces().map(face -> new Blow(face, volley.weapon())))
                .sortBy(Blow::face)
                .takeRight(hits);
    }

    /** The side that alone has a veteran in the fight. */
    private Option<Side> veterans(Battlefield field) {
        boolean[] veteran = new boolean[2];
        for (FighterId member : exchange.members()) {
            Fighter fighter = field.fighter(member);
            veteran[member.side().ordinal()] |= fighter.isAwake() && Skills.actAt(field, fighter, Moment.TYING_A_FIGHT);
        }
        return Option.when(veteran[0] != veteran[1], veteran[0] ? Side.FIRST : Side.SECOND);
    }

    private static void strike(Battlefield field, Onset onset, boolean won, boolean disarms, Flow<World> flow) {
        Fighter striker = onset.striker;
        Fighter foe = onset.foe;
        for (Blow blow : onset.blows) {
            AtMoment.after(field, new Moments.AfterHit(striker.id(), foe.id(), blow.weapon, Moments.Cause.BLADE), flow);
            if (disarms && Disarming.isDealt(field, striker, blow.weapon, blow.face)) {
                flow.then(new Disarming(striker.id(), foe.id()));
            }
        }
        Seq<Hit> hits = onset.blows.map(blow -> hit(striker, foe, blow.weapon));
        if (won
                && field.rules().follows(Ruling.TRAPPED)
                && Footwork.push(field, striker, foe).spots().isEmpty()) {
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
                if (fighter.isAwake() && fighter.is(Status.LYING) && untouched.contains(member)) {
                    flow.then(new StatusChange(member, FieldEvent.Fate.STOOD_UP));
                }
            }
            return after;
        }

        @Override
        public void tell(Notes notes) {
            notes.fight(members);
        }
    }
}

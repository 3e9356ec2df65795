package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.rules.movement.Charging;
import io.github.hasard.unpourtous.internal.rules.movement.PathJudge;
import io.github.hasard.unpourtous.internal.rules.movement.Pathfinder;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The charges that a manoeuvre opens, between the man who was moved and unengaged enemies now under an inch from him. Each
 * fighter makes at most one a turn.
 *
 * @param members those who were in the fight, and so are not new enemies
 * @param byMoved whether he charges them, as after stepping away, or they him
 */
record FreeCharges(Seq<FighterId> members, FighterId moved, boolean byMoved)
        implements Question.OrPass<Fencing.FreeCharge> {
    /** A free charge is fought out before any other fight. */
    enum FightOn implements Rule {
        AT_ONCE;

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            for (Side side : Side.values()) {
                for (Fighter charger : field.membersOf(side)) {
                    if (charger.is(Status.RUSHING) && field.isEngaged(charger)) {
                        return Fights.join(field, charger, flow);
                    }
                }
            }
            return field;
        }
    }

    @Override
    public Side side(Battlefield field) {
        return byMoved ? moved.side() : moved.side().enemy();
    }

    @Override
    public String prompt(Battlefield field) {
        return "An enemy has come within an inch: charge?";
    }

    @Override
    public Description question(Battlefield field) {
        return CombatDecisions.FREE_CHARGE.describe(this);
    }

    @Override
    public Seq<Fencing.FreeCharge> offers(Battlefield field) {
        Fighter subject = field.fighter(moved);
        return Loops.those(
                        field.enemiesWithin(field.figure(Figure.MANOEUVRE) - 1, subject),
                        other -> field.areOpposed(subject, other)
                                && !Loops.has(members, other.id())
                                && !field.isPinned(other))
                .map(other ->
                        byMoved ? new Fencing.FreeCharge(moved, other.id()) : new Fencing.FreeCharge(other.id(), moved))
                .filter(charge -> !path(field, charge).isEmpty());
    }

    private static Seq<Point> path(Battlefield field, Fencing.FreeCharge charge) {
        Fighter charger = field.fighter(charge.charger());
        Fighter target = field.fighter(charge.target());
        if (!charger.isStanding()
                || charger.is(Status.CHARGED_FREELY)
                || charger.is(Status.SPENT)
                || field.isPinned(charger)
                || !field.picksOut(charger, target)) {
            return Array.empty();
        }
        // Twice the gap, so that difficult ground does not stop him.
        return new Pathfinder(PathJudge.unhindered(field, charger, 2 * field.figure(Figure.MANOEUVRE))).charge(target);
    }

    @Override
    public Battlefield answer(Battlefield field, Fencing.FreeCharge charge, Flow<World> flow) {
        flow.then(new Charging(charge.charger(), charge.target(), path(field, charge), null, true).dared(field));
        flow.then(this);
        return field.with(field.fighter(charge.charger()).plus(Status.CHARGED_FREELY));
    }
}

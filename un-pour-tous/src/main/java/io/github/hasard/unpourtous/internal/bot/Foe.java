package io.github.hasard.unpourtous.internal.bot;

import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGED_NEXT;
import static io.github.hasard.unpourtous.internal.bot.Weight.CHARGED_NOW;
import static io.github.hasard.unpourtous.internal.bot.Weight.RIPOSTE;
import static io.github.hasard.unpourtous.internal.bot.Weight.SHARED;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import org.jspecify.annotations.Nullable;

/** An enemy who is in no fight, as a threat to one man who is about to move. What takes time is worked out when wanted. */
final class Foe {
    final Fighter fighter;
    final Point at;
    final @Nullable Gun gun;

    /** Whether he has yet to move in this turn. */
    final boolean toMove;

    private final Appraisal appraisal;
    private final Fighter man;
    private final int reach;
    private double menace = -1;
    private double fear = Double.NaN;
    private double fire = -1;

    Foe(Appraisal appraisal, Fighter fighter, Fighter man) {
        Battlefield field = appraisal.field;
        this.appraisal = appraisal;
        this.fighter = fighter;
        this.man = man;
        this.at = fighter.at();
        this.gun = Gun.of(field, fighter);
        this.toMove = field.phase() == Phase.MOVEMENT && field.drop() == man.side() && !fighter.is(Status.ACTED);
        this.reach = fighter.pace() / (fighter.is(Status.LYING) ? 2 : 1)
                + field.table().scale().base();
    }

    /** Whether he could charge a spot, as the crow flies. */
    boolean reaches(Point spot) {
        return at.isWithin(reach, spot);
    }

    /** What his charge would take from the man. */
    double menace() {
        if (menace < 0) {
            menace = appraisal.blows(fighter.isStanding() ? fighter : fighter.minus(Status.LYING), man, 0);
        }
        return menace;
    }

    /** What it costs to be within his reach: below 0 for the better man. It counts for less if he could charge one of the man's friends instead. */
    double fear() {
        if (Double.isNaN(fear)) {
            boolean shared = false;
            for (Fighter friend : appraisal.friends()) {
                shared |=
                        reaches(friend.at()) && friend.id().number() != man.id().number();
            }
            fear = appraisal.weight(toMove ? CHARGED_NOW : CHARGED_NEXT)
                    * (menace() - appraisal.weight(RIPOSTE) * appraisal.blows(man, fighter, 0))
                    * (shared ? appraisal.weight(SHARED) : 1);
        }
        return fear;
    }

    /** What his shot at a spot would take from the man, with nothing in its way. */
    double fire(Point spot) {
        if (gun == null || !at.isWithin(gun.reach(), spot) || !gun.isSteadyAfter(fighter.moved())) {
            return 0;
        } else if (fire < 0) {
            fire = gun.harm(appraisal, man);
        }
        return fire;
    }
}

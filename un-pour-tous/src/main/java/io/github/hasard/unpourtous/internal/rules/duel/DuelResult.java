package io.github.hasard.unpourtous.internal.rules.duel;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.morale.Rout;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.warband.Rank;
import io.vavr.control.Option;

/** How duels end. */
public final class DuelResult {
    private DuelResult() {}

    /** Ends a fighter's duel if either has lost it. */
    public static Battlefield judge(Battlefield field, Fighter one, Flow<World> flow) {
        Duel duel = one.duel().get();
        Fighter other = field.fighter(duel.opponent());
        boolean oneLost = hasLost(one);
        if (oneLost == hasLost(other)) {
            return oneLost ? draw(field, one, other, true, flow) : field;
        }
        Fighter winner = oneLost ? other : one;
        Fighter loser = oneLost ? one : other;
        int experience = winner.member().rank() == Rank.HIRED_SWORD ? 0 : field.figure(Figure.DUEL_EXPERIENCE);
        flow.emit(new FightEvent.DuelWon(winner.who(), loser.who(), experience));
        Battlefield after = field.with(released(winner).withDuelsWon(winner.duelsWon() + 1))
                .with(loser.isInPlay() ? released(loser).plus(Status.LEAVING) : released(loser));
        if (field.stakes() == Stakes.HONOUR) {
            String summary = winner.who() + " beats " + loser.who() + " on turn " + field.turn() + ", in a duel "
                    + duel.terms().title() + ".";
            return Victory.end(after, Names.of(duel.terms()), Option.some(winner.side()), summary, flow);
        }
        if (loser.isInPlay()) {
            flow.emit(new FightEvent.Withdrew(loser.who()));
        }
        if (loser.member().leads()) {
            flow.then(
                    Correction.FALLEN_LEADER.isIn(field.rules()) ? Rout.test(after, loser.side()) : Rout.testOn(loser));
        }
        return after;
    }

    /** Ends a duel with no winner. */
    public static Battlefield draw(Battlefield field, Fighter one, Fighter other, boolean fought, Flow<World> flow) {
        flow.emit(new FightEvent.DuelDrawn(one.who(), other.who(), fought));
        Battlefield after = field.with(released(one)).with(released(other));
        return field.stakes() == Stakes.HONOUR
                ? Victory.end(
                        after, "draw", Option.none(), "Honour is even between " + one + " and " + other + ".", flow)
                : after;
    }

    public static boolean hasShedFirstBlood(Fighter fighter) {
        return fighter.is(Status.BLOODIED) && fighter.duel().exists(duel -> duel.terms() == Terms.FIRST_BLOOD);
    }

    private static boolean hasLost(Fighter duellist) {
        return !duellist.isInPlay() || hasShedFirstBlood(duellist);
    }

    private static Fighter released(Fighter duellist) {
        return duellist.withDuel(Option.none()).minus(Status.BLOODIED);
    }
}

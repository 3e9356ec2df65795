package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * Dice of one kind that a fighter throws against one foe.
 *
 * @param faces what they showed, lowest first; empty until they are thrown
 * @param disarms how many of them disarm as they fell, whatever Panache makes of them
 */
record Volley(
        FighterId owner,
        FighterId foe,
        Fencing.Stroke stroke,
        Weapon weapon,
        int dice,
        Seq<Integer> faces,
        int disarms) {
    /** Stands for a failure that nothing can mend. */
    static final int LOST = 0;

    Volley(FighterId owner, FighterId foe, Fencing.Stroke stroke, Weapon weapon, int dice) {
        this(owner, foe, stroke, weapon, dice, Array.empty(), 0);
    }

    /** Whether a Hero has the Panache to make a failed die succeed. */
    static boolean canMend(Fighter owner, int face) {
        int gap = owner.profile().fighting() - face;
        return face != LOST && gap > 0 && gap <= owner.panache() && face + gap <= Check.SIX;
    }

    boolean is(FighterId by, Fencing.Stroke kind, FighterId against) {
        return stroke == kind && owner.equals(by) && foe.equals(against);
    }

    /** The last die that its owner could mend, or {@link #LOST}. */
    int bestToMend(Fighter hero) {
        int best = LOST;
        for (int i = 0; i < faces.length(); i++) {
            best = canMend(hero, faces.get(i)) ? faces.get(i) : best;
        }
        return best;
    }

    Volley showing(Seq<Integer> shown, int disarming) {
        return new Volley(owner, foe, stroke, weapon, dice, shown, disarming);
    }

    Underway.FightDice seen(int fighting) {
        var judged = faces.partition(face -> Strokes.succeeds(face, fighting));
        return new Underway.FightDice(
                owner,
                stroke,
                foe,
                dice,
                !faces.isEmpty(),
                judged._1.size(),
                judged._2.removeAll(LOST).sorted().reverse());
    }
}

package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * What play has left on a unit, beside its wounds.
 *
 * @param used the limited abilities that it has used this round, once for each use
 * @param spent those that it has used for the whole game
 * @param attack dice that it adds until the round ends
 * @param defence likewise
 * @param unmasked whether it was revealed this round
 * @param felledBy who Disrupted it, and is rewarded if it then dies
 */
public record UnitHistory(
        List<String> used,
        List<String> spent,
        CombatDice attack,
        CombatDice defence,
        boolean unmasked,
        Option<Seat> felledBy) {

    /** The most dice that anything but its card may add to one of a unit's rolls. */
    public static final int MOST_BONUS_DICE = 20;

    public static final UnitHistory NONE =
            new UnitHistory(List.empty(), List.empty(), CombatDice.NONE, CombatDice.NONE, false, Option.none());

    public UnitHistory using(String ability) {
        return new UnitHistory(used.prepend(ability), spent, attack, defence, unmasked, felledBy);
    }

    public UnitHistory spending(String ability) {
        return new UnitHistory(used, spent.prepend(ability), attack, defence, unmasked, felledBy);
    }

    public UnitHistory boosted(CombatDice moreAttack, CombatDice moreDefence) {
        return new UnitHistory(used, spent, attack.plus(moreAttack), defence.plus(moreDefence), unmasked, felledBy);
    }

    public UnitHistory justUnmasked() {
        return new UnitHistory(used, spent, attack, defence, true, felledBy);
    }

    public UnitHistory withFelledBy(Option<Seat> seat) {
        return new UnitHistory(used, spent, attack, defence, unmasked, seat);
    }

    /** Whether anything here ends with the round. */
    public boolean isPassing() {
        return !used.isEmpty() || !attack.isEmpty() || !defence.isEmpty() || unmasked;
    }

    public UnitHistory nextRound() {
        return new UnitHistory(List.empty(), spent, CombatDice.NONE, CombatDice.NONE, false, felledBy);
    }
}

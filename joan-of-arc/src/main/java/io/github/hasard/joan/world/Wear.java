package io.github.hasard.joan.world;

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
public record Wear(
        List<String> used,
        List<String> spent,
        CombatDice attack,
        CombatDice defence,
        boolean unmasked,
        Option<Seat> felledBy) {

    public static final Wear NONE =
            new Wear(List.empty(), List.empty(), CombatDice.NONE, CombatDice.NONE, false, Option.none());

    public Wear using(String ability) {
        return new Wear(used.prepend(ability), spent, attack, defence, unmasked, felledBy);
    }

    public Wear spending(String ability) {
        return new Wear(used, spent.prepend(ability), attack, defence, unmasked, felledBy);
    }

    public Wear boosted(CombatDice moreAttack, CombatDice moreDefence) {
        return new Wear(used, spent, attack.plus(moreAttack), defence.plus(moreDefence), unmasked, felledBy);
    }

    public Wear justUnmasked() {
        return new Wear(used, spent, attack, defence, true, felledBy);
    }

    public Wear withFelledBy(Option<Seat> seat) {
        return new Wear(used, spent, attack, defence, unmasked, seat);
    }

    /** Whether anything here ends with the round. */
    public boolean isPassing() {
        return !used.isEmpty() || !attack.isEmpty() || !defence.isEmpty() || unmasked;
    }

    public Wear nextRound() {
        return new Wear(List.empty(), spent, CombatDice.NONE, CombatDice.NONE, false, felledBy);
    }
}

package io.github.hasard.game;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** The answer to a {@link Matchup}: every way in which the fight can end, with its probability. */
public final class Chances {
    /** Who has the better of a fight. */
    public enum Winner {
        ATTACKER,
        NEITHER,
        DEFENDER
    }

    /**
     * What a fight costs one unit.
     *
     * @param lost the wounds that it takes, or the figures that it loses
     * @param felled whether it is out of the fight
     * @param fates what else befalls it, in the game's words, such as {@code pushed} or {@code routed}
     */
    public record Toll(int lost, boolean felled, Seq<String> fates) {
        /** Whether it loses anything, or is felled. */
        public boolean hurt() {
            return lost > 0 || felled;
        }
    }

    /**
     * One way in which a fight can end.
     *
     * @param attackers the toll of each, in the order of {@link Chances#attackers}
     * @param defenders likewise
     */
    public record Ending(Winner winner, Seq<Toll> attackers, Seq<Toll> defenders) {}

    private final Seq<Staging.Unit> attackers;
    private final Seq<Staging.Unit> defenders;
    private final Distribution<Ending> endings;
    private final int trials;
    private final Seq<String> assumptions;

    Chances(
            Seq<Staging.Unit> attackers,
            Seq<Staging.Unit> defenders,
            Distribution<Ending> endings,
            int trials,
            Seq<String> assumptions) {
        this.attackers = attackers;
        this.defenders = defenders;
        this.endings = endings;
        this.trials = trials;
        this.assumptions = assumptions;
    }

    /** The attackers, as they were understood. */
    public Seq<Staging.Unit> attackers() {
        return attackers;
    }

    /** The defenders, as they were understood. */
    public Seq<Staging.Unit> defenders() {
        return defenders;
    }

    /** The whole answer, for questions that the other methods do not ask. */
    public Distribution<Ending> endings() {
        return endings;
    }

    /** Whether every throw was followed. If not, each probability is a share of the {@link #trials}. */
    public boolean isExact() {
        return trials == 0;
    }

    /** How many fights were played at random because there were too many throws to follow; 0 if it is exact. */
    public int trials() {
        return trials;
    }

    /** The choices and circumstances that were taken for granted, a sentence each. */
    public Seq<String> assumptions() {
        return assumptions;
    }

    /** The probability of a winner. */
    public Fraction of(Winner winner) {
        return endings.probabilityOf(ending -> ending.winner() == winner);
    }

    /** The probability that something is true of an attacker, who is counted from 0. */
    public Fraction ofAttacker(int index, Predicate<Toll> test) {
        return endings.probabilityOf(ending -> test.test(ending.attackers().get(index)));
    }

    /** The probability that something is true of a defender, who is counted from 0. */
    public Fraction ofDefender(int index, Predicate<Toll> test) {
        return endings.probabilityOf(ending -> test.test(ending.defenders().get(index)));
    }

    @Override
    public String toString() {
        return endings.map(ending -> Names.of(ending.winner())) + (isExact() ? "" : " in " + trials + " trials");
    }
}

package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.dice.Fraction;
import io.github.hasard.unpourtous.swordplay.Advice;
import io.github.hasard.unpourtous.swordplay.Goal;
import io.github.hasard.unpourtous.swordplay.Stance;
import io.vavr.collection.Seq;
import java.util.Locale;

/** Advice on a split, as text. */
final class AdviceTable {
    private AdviceTable() {}

    static String of(Advice advice, Goal goal, String own, String foe) {
        var text = new StringBuilder(meaning(goal))
                .append("\nRows are the attacks/parries of ")
                .append(inSentence(own));
        text.append(", and columns those of ").append(inSentence(foe)).append(".\n\n");
        text.append(row("", advice.foe().map(AdviceTable::label)));
        advice.own()
                .zip(advice.payoffs())
                .forEach(line -> text.append(row(label(line._1), line._2.map(AdviceTable::signed))));
        return text.append('\n')
                .append(mixture(own, advice.own(), advice.mix()))
                .append(mixture(foe, advice.foe(), advice.foeMix()))
                .append("The exchange is then worth " + signed(advice.value()) + " to " + inSentence(own) + ", exactly "
                        + advice.value() + ".")
                .toString();
    }

    private static String meaning(Goal goal) {
        return switch (goal) {
            case WIN -> "The chance of winning the fight, less the chance of losing it.";
            case WOUND -> "The wounds dealt, less the wounds taken, on average.";
            case FELL -> "The chance of felling the foe, less the chance of being felled.";
        };
    }

    private static String inSentence(String name) {
        return name.replaceFirst("^The ", "the ");
    }

    private static String mixture(String name, Seq<Stance> stances, Seq<Fraction> mix) {
        Seq<String> shares = stances.zip(mix)
                .filter(share -> share._2.signum() > 0)
                .map(share -> share._1
                        + (share._2.equals(Fraction.ONE)
                                ? " every time"
                                : " " + OddsTable.percent(share._2) + " of the time"));
        return name + " should " + shares.mkString(", and ") + ".\n";
    }

    private static String row(String head, Seq<String> cells) {
        return cells.prepend(head)
                .map(cell -> String.format(Locale.ROOT, "%7s", cell))
                .mkString("", "", "\n");
    }

    private static String label(Stance stance) {
        return stance.attacks() + "/" + stance.parries();
    }

    private static String signed(Fraction payoff) {
        return String.format(Locale.ROOT, "%+.3f", payoff.doubleValue());
    }
}

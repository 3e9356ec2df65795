package io.github.hasard.cli.odds;

import io.github.hasard.cli.io.Console;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.collection.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dice",
        description = "The exact distribution of a roll: 2d6+1, 4d6kh3, 10d6>=5, (2d6)>=7, d6!, 1D, 1/2D+1, D66.",
        footer = "%nExample: hasard odds dice '4d6kh3'")
public final class DiceOddsCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "EXPR", arity = "1..*", description = "Dice notation.")
    String[] words = {};

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "How many more times an exploding die is thrown, at most (default 3).")
    @Nullable
    Integer depth;

    @Mixin
    OddsTable table = new OddsTable();

    public DiceOddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        String typed = String.join(" ", words);
        Dice dice = depth == null ? Dice.parse(typed) : Dice.parse(typed, depth);
        dice.warnings().forEach(console::warn);
        Distribution<Integer> odds = dice.distribution();
        table.print(console, List.of("outcome"), odds.map(List::of));
        if (table.isText()) {
            console.say(String.format(
                    Locale.ROOT,
                    "%s: mean %.3f, standard deviation %.3f",
                    dice,
                    odds.mean(n -> n).doubleValue(),
                    Math.sqrt(odds.variance(n -> n).doubleValue())));
            console.say("That is " + dice.inWords() + ".");
        }
        Fraction cut = dice.chanceCutShort();
        if (cut.signum() > 0) {
            console.warn("The chance that a die would have exploded further is "
                    + (cut.toString().length() > OddsTable.LONGEST_FRACTION ? OddsTable.percent(cut) : cut)
                    + ". --depth N follows it further.");
        }
    }
}

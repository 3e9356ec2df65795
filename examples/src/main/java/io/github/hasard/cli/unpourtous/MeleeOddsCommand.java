package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.github.hasard.unpourtous.swordplay.Advice;
import io.github.hasard.unpourtous.swordplay.Goal;
import io.github.hasard.unpourtous.swordplay.Hits;
import io.github.hasard.unpourtous.swordplay.Stance;
import io.github.hasard.unpourtous.swordplay.Swordplay;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "melee",
        description = "Un pour tous!: the hits that two fighters leave unparried.",
        footer = "%nExample: hasard odds melee --first 2,1,4 --second 1,1,3")
final class MeleeOddsCommand implements Runnable {
    private static final Pattern STANCE =
            Pattern.compile("\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\+?\\s*");

    private final Console console;

    @CommandLine.Option(
            names = "--first",
            required = true,
            paramLabel = "A,P,F",
            description = "Attacks, parries and Fighting.")
    String first = "";

    @CommandLine.Option(
            names = "--second",
            required = true,
            paramLabel = "A,P,F",
            description = "The same for his foe.")
    String second = "";

    @CommandLine.Option(
            names = "--advise",
            description = "Also how the first should split those dice to win the fight.")
    boolean advise;

    @Mixin
    OddsTable table = new OddsTable();

    MeleeOddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Stance one = stance("--first", first);
        Stance other = stance("--second", second);
        if (advise && !table.isText()) {
            throw new IllegalArgumentException("--advise is for the text format only.");
        }
        Option<Advice> advice =
                Option.when(advise, () -> Swordplay.advise(one.dice(), one.fighting(), other.dice(), other.fighting()));
        Distribution<Hits> odds = Swordplay.hits(one, other);
        table.print(console, List.of("hitsA", "hitsB"), odds.map(hits -> List.of(hits.first(), hits.second())));
        if (table.isText()) {
            Distribution<Integer> winner = odds.map(hits -> Integer.signum(hits.first() - hits.second()));
            console.say("The first wins " + OddsTable.percent(winner.probability(1)) + ", the second "
                    + OddsTable.percent(winner.probability(-1)) + ", and they tie "
                    + OddsTable.percent(winner.probability(0)) + ".");
        }
        advice.forEach(best -> console.say("\n" + AdviceTable.of(best, Goal.WIN, "The first", "The second")));
    }

    private static Stance stance(String flag, String text) {
        Matcher numbers = STANCE.matcher(text);
        if (!numbers.matches()) {
            throw new IllegalArgumentException(
                    flag + " is attacks, parries and Fighting, as in 2,1,4, not " + Names.quote(text) + ".");
        }
        try {
            return new Stance(
                    Integer.parseInt(numbers.group(1)),
                    Integer.parseInt(numbers.group(2)),
                    Integer.parseInt(numbers.group(3)));
        } catch (IllegalArgumentException impossible) {
            throw new IllegalArgumentException(flag + ": " + impossible.getMessage(), impossible);
        }
    }
}

package io.github.hasard.cli.joan;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.dice.Distribution;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Hits;
import io.vavr.collection.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "attack",
        description = "Joan of Arc: the Kills, Disrupts and Pushes that get past the Shields.",
        footer = "%nExample: hasard odds attack --dice RRW --defence BB")
final class AttackOddsCommand implements Runnable {
    private final Console console;

    @Option(
            names = "--dice",
            required = true,
            paramLabel = "DICE",
            description = "The attack's dice: B, R, Y and W for black, red, yellow and white, as in RRW or 2R1W.")
    String attack = "-";

    @Option(
            names = {"--defence", "--defense"},
            paramLabel = "DICE",
            description = "The defence's dice, or - for none (the default).")
    String defence = "-";

    @Mixin
    OddsTable table = new OddsTable();

    AttackOddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Distribution<Hits> odds = JoanOfArc.dice().odds(CombatDice.parse(attack), CombatDice.parse(defence));
        String letters = (attack + defence).toUpperCase(Locale.ROOT);
        if (letters.contains("B") && (letters.contains("N") || letters.contains("J"))) {
            console.warn("B is read as black, even beside the French N and J. For white (blanc), write W.");
        }
        table.print(
                console,
                List.of("kills", "disrupts", "pushes"),
                odds.map(hits -> List.of(hits.kills(), hits.disrupts(), hits.pushes())));
        if (table.isText()) {
            console.say(
                    "At least one Kill: " + OddsTable.percent(odds.atLeast(1, Hits::kills)) + ". At least one wound: "
                            + OddsTable.percent(odds.atLeast(1, hits -> hits.kills() + hits.disrupts())) + ".");
        }
    }
}

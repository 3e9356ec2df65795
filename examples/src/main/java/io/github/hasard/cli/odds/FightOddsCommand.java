package io.github.hasard.cli.odds;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.GameOptions;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Chances;
import io.github.hasard.game.Games;
import io.github.hasard.game.Matchup;
import io.github.hasard.game.Staging;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fight",
        description = "Named units against each other, with all their rules.",
        footer =
                "%nExample: hasard odds fight joan-of-arc --attacker '2 pikemen, Talbot' --defender 'foot knights in a forest'")
public final class FightOddsCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "GAME", description = "joan-of-arc, un-pour-tous, edward-i, or a game's whole id.")
    String game = "";

    @Option(
            names = {"--attacker", "--attackers"},
            paramLabel = "UNITS",
            description =
                    "A list with commas. Each entry is a count if any, a name, and details such as skills, cover and wounds.")
    @Nullable
    String attackers;

    @Option(
            names = {"--defender", "--defenders"},
            paramLabel = "UNITS",
            description = "The same for the other side.")
    @Nullable
    String defenders;

    @Option(
            names = {"--shot", "--volley"},
            description = "The attackers shoot, and do not close.")
    boolean shot;

    @Option(names = "--list", description = "Lists the game's units and details instead.")
    boolean list;

    @Option(
            names = "--budget",
            paramLabel = "STEPS",
            description = "The most moves and throws to follow before sampling instead (default 100000).")
    @Nullable
    Integer budget;

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    OddsTable table = new OddsTable();

    public FightOddsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        var chosen = options.game(fighting(game));
        if (list) {
            Staging staging = chosen.staging().get();
            wrap("Units: " + staging.kinds().map(Staging.Kind::name).mkString(", ") + ".");
            wrap("Details: "
                    + staging.details()
                            .map(detail -> detail.name() + (detail.needsNumber() ? " N" : ""))
                            .mkString(", ")
                    + ".");
            return;
        } else if (attackers == null || defenders == null) {
            throw new IllegalArgumentException("Give --attacker UNITS and --defender UNITS. --list shows the names.");
        } else if (budget != null && budget < 0) {
            throw new IllegalArgumentException("--budget must be 0 or more.");
        }
        Matchup matchup = Matchup.of(attackers, defenders);
        matchup = budget == null ? matchup : matchup.withBudget(budget);
        Chances chances;
        try {
            chances = (shot ? matchup.asShot() : matchup).in(chosen);
        } catch (DataException unread) {
            boolean inWording =
                    unread.problems().exists(problem -> !problem.path().isEmpty());
            throw new IllegalArgumentException(
                    unread.getMessage() + (inWording ? "\n--list shows the units and details." : ""), unread);
        }
        var report = new FightReport(chances, shot, chosen.staging().get().details());
        if (table.isText()) {
            report.printText(console);
        } else {
            report.printTsv(console);
        }
    }

    private void wrap(String line) {
        Prose.wrapped(line, 2).forEach(console::say);
    }

    /** The game of that id if it has fights, or else the first that has them of those with the same first part. */
    private static String fighting(String typed) {
        Games games = Games.installed();
        Seq<String> named = games.ids().filter(id -> Names.same(id, typed));
        String family = family(named.headOption().getOrElse(typed));
        Seq<String> kin = games.ids().filter(id -> Names.same(family(id), family));
        if (kin.isEmpty() || (named.isEmpty() && typed.contains("/"))) {
            throw new IllegalArgumentException(Names.unknown(
                    "game",
                    typed,
                    typed.contains("/")
                            ? games.ids()
                            : games.ids().map(FightOddsCommand::family).distinct()));
        }
        return named.appendAll(kin)
                .find(id -> games.get(id).staging().isDefined())
                .getOrElseThrow(() -> new IllegalArgumentException(family + " has no fights between named units."));
    }

    private static String family(String id) {
        return id.split("/", 2)[0];
    }
}

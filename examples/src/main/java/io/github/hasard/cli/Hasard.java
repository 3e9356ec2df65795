package io.github.hasard.cli;

import io.github.hasard.cli.arena.ArenaCommand;
import io.github.hasard.cli.edward.EdwardShelf;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.joan.JoanOfArcShelf;
import io.github.hasard.cli.odds.DiceOddsCommand;
import io.github.hasard.cli.odds.FightOddsCommand;
import io.github.hasard.cli.play.PlayCommand;
import io.github.hasard.cli.serve.ServeCommand;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.cli.table.TableCommand;
import io.github.hasard.cli.unpourtous.UnPourTousShelf;
import io.github.hasard.data.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The program: its commands, and how their failures become exit codes. */
@Command(
        name = "hasard",
        description = "Plays and studies three historical wargames.",
        footer = "%nExample: hasard demo")
public final class Hasard {
    static final Seq<Shelf> SHELVES = List.of(new EdwardShelf(), new JoanOfArcShelf(), new UnPourTousShelf());
    private static final int OUTPUT_LOST = 1;
    private static final int BAD_INPUT = 2;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @CommandLine.Option(
            names = "--classpath",
            paramLabel = "JARS",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Jars or folders with games, rules or bots of your own.")
    String classPath = "";

    @Command(name = "odds", description = "Exact odds.", footer = "%nExample: hasard odds dice 4d6kh3")
    static final class Odds {}

    private Hasard() {}

    public static void main(String[] args) {
        System.exit(run(Console.system(), args));
    }

    /** Runs one command: 0 for success, 1 if its output cannot be written, and 2 for bad input. */
    public static int run(Console console, String... args) {
        try {
            int code = execute(console, args);
            if (code != OUTPUT_LOST) {
                console.flush();
            }
            return code;
        } catch (Console.OutputLost e) {
            return outputLost(console, e);
        }
    }

    private static int execute(Console console, String... args) {
        CommandLine odds = new CommandLine(new Odds())
                .addSubcommand(
                        new CommandLine(new DiceOddsCommand(console)).setUnmatchedOptionsArePositionalParams(true))
                .addSubcommand(new FightOddsCommand(console));
        var flags = new Hasard();
        CommandLine hasard = new CommandLine(flags)
                .addSubcommand(new DemoCommand(console, SHELVES))
                .addSubcommand(new GamesCommand(console))
                .addSubcommand(new PlayCommand(console, SHELVES))
                .addSubcommand(new TableCommand(console))
                .addSubcommand(new ReplayCommand(console))
                .addSubcommand(new ArenaCommand(console))
                .addSubcommand(odds);
        for (Shelf shelf : SHELVES) {
            shelf.oddsCommands(console).forEach(odds::addSubcommand);
            shelf.commands(console).forEach(hasard::addSubcommand);
        }
        hasard.addSubcommand(new DataCommand(console))
                .addSubcommand(new SchemaCommand(console))
                .addSubcommand(new ServeCommand(console));
        hasard.getCommandSpec()
                .version("hasard "
                        + Objects.requireNonNullElse(
                                Hasard.class.getPackage().getImplementationVersion(), "(not packaged)"));
        var help = new StringWriter();
        int code = hasard.setOut(new PrintWriter(help))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setExecutionStrategy(parsed -> flags.perform(console, parsed))
                .setParameterExceptionHandler((e, given) -> badUsage(console, e))
                .setExecutionExceptionHandler((e, line, parsed) -> badInput(console, e))
                .execute(args);
        console.print(help.toString());
        return code;
    }

    private int perform(Console console, CommandLine.ParseResult parsed) {
        IntSupplier command = () -> new CommandLine.RunLast().execute(parsed);
        try {
            return classPath.isEmpty() ? command.getAsInt() : ClassPath.with(classPath, command);
        } catch (IllegalArgumentException e) {
            console.warn(String.valueOf(e.getMessage()));
            return BAD_INPUT;
        }
    }

    private static int badUsage(Console console, CommandLine.ParameterException e) {
        CommandLine line = e.getCommandLine();
        var commands = line.getSubcommands().keySet();
        if (e instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.isUnknownOption()
                && !commands.isEmpty()) {
            console.warn(Names.unknown("command", unmatched.getUnmatched().get(0), commands));
        } else if (!commands.isEmpty() && !(e instanceof CommandLine.UnmatchedArgumentException)) {
            console.warn("Name a command: " + String.join(", ", commands) + ".");
        } else {
            console.warn(String.valueOf(e.getMessage()));
        }
        console.warn("See " + line.getCommandSpec().qualifiedName() + " --help.");
        return BAD_INPUT;
    }

    /** The library reports bad input as an {@link IllegalArgumentException} whose message names the cause. */
    private static int badInput(Console console, Exception e) throws Exception {
        if (e instanceof Console.OutputLost lost) {
            return outputLost(console, lost);
        } else if (!(e instanceof IllegalArgumentException)) {
            throw e;
        }
        console.warn(String.valueOf(e.getMessage()));
        return BAD_INPUT;
    }

    private static int outputLost(Console console, Console.OutputLost e) {
        // A reader that has had enough, as head has, is no news.
        if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
            console.lastWords(String.valueOf(e.getMessage()));
        }
        return OUTPUT_LOST;
    }
}

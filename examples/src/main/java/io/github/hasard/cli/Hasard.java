package io.github.hasard.cli;

import io.github.hasard.data.Names;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The program: its commands, and how their failures become exit codes. */
@Command(
        name = "hasard",
        description = "Plays and studies three historical wargames.",
        footer = "%nExample: hasard demo")
public final class Hasard {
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
                        new CommandLine(new DiceOddsCommand(console)).setUnmatchedOptionsArePositionalParams(true));
        CommandLine hasard = new CommandLine(new Hasard())
                .addSubcommand(new DemoCommand(console))
                .addSubcommand(new GamesCommand(console))
                .addSubcommand(new PlayCommand(console))
                .addSubcommand(new ReplayCommand(console))
                .addSubcommand(new ArenaCommand(console))
                .addSubcommand(odds);
        for (Shelf shelf : Catalogue.SHELVES) {
            shelf.oddsCommands(console).forEach(odds::addSubcommand);
            shelf.commands(console).forEach(hasard::addSubcommand);
        }
        hasard.addSubcommand(new DataCommand(console)).addSubcommand(new ServeCommand(console));
        hasard.getCommandSpec()
                .version("hasard "
                        + Objects.requireNonNullElse(
                                Hasard.class.getPackage().getImplementationVersion(), "(not packaged)"));
        var help = new StringWriter();
        int code = hasard.setOut(new PrintWriter(help))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((e, given) -> badUsage(console, e))
                .setExecutionExceptionHandler((e, line, parsed) -> badInput(console, e))
                .execute(args);
        console.print(help.toString());
        return code;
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
        console.lastWords(String.valueOf(e.getMessage()));
        return OUTPUT_LOST;
    }
}

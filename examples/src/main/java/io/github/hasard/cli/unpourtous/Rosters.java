package io.github.hasard.cli.unpourtous;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The {@code --data} flag of the commands that take rosters, and how they find one. */
final class Rosters {
    @CommandLine.Option(
            names = "--data",
            paramLabel = "FILE",
            description = "Figures to override, in the form that 'data' prints.")
    @Nullable
    Path data;

    Rulebook rules() {
        return data == null
                ? UnPourTous.rules()
                : UnPourTous.skirmish().withData(Json.read(data)).rules();
    }

    /** The legal roster in a file, or the ready-made one of that name if there is no such file. */
    static Roster find(Rulebook rules, String text) {
        Option<String> key = Names.find(text, rules.rosters().keySet(), name -> name);
        if (key.isEmpty() && !isFile(text) && text.chars().allMatch(Character::isLetter)) {
            throw new IllegalArgumentException("There is no such file. "
                    + Names.unknown("roster", text, rules.rosters().keySet()));
        }
        return rules.readRoster(
                key.isDefined() && !isFile(text) ? rules.write(rules.roster(key.get())) : Json.read(Path.of(text)));
    }

    static boolean isFile(String text) {
        try {
            return Files.isRegularFile(Path.of(text));
        } catch (InvalidPathException noPath) {
            return false;
        }
    }
}

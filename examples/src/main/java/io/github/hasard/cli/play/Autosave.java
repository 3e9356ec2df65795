package io.github.hasard.cli.play;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.data.Names;
import io.github.hasard.game.Match;
import io.vavr.control.Option;
import java.nio.file.Path;

/** The file that a game at the terminal is kept in, if it has one. */
final class Autosave {
    private final Console console;
    private Option<Path> file = Option.none();
    private boolean failing;
    private long savedAt = System.nanoTime();

    Autosave(Console console) {
        this.console = console;
    }

    Option<Path> file() {
        return file;
    }

    long nanosSinceSave() {
        return System.nanoTime() - savedAt;
    }

    /** Saves now, and from now on, to a file that the caller may overwrite. */
    void begin(Match<?, ?> match, Path target) {
        Saves.save(match.recordWithDice(), target);
        file = Option.some(target);
        failing = false;
    }

    /** Saves now, and from now on, to a file that a player named: a new one, or the present one. */
    void moveTo(Match<?, ?> match, String typed) {
        Path target = Path.of(typed);
        begin(match, file.exists(own -> Saves.isSame(own, target)) ? target : Saves.fresh(target, false));
    }

    /** A failure is reported once, and does not end the game: it can still be saved elsewhere. */
    void save(Match<?, ?> match) {
        savedAt = System.nanoTime();
        try {
            file.forEach(target -> begin(match, target));
        } catch (IllegalArgumentException e) {
            if (!failing) {
                console.warn(e.getMessage() + " Type save FILE to save elsewhere.");
            }
            failing = true;
        }
    }

    /**
     * The last save. If it fails, the player is asked for other files until one will do.
     *
     * @throws IllegalArgumentException if the player names none
     */
    void finish(Match<?, ?> match) {
        save(match);
        while (failing) {
            console.warn("The game is not saved. Type another file to save it in, or nothing to give it up.");
            String typed = console.ask("> ").getOrElse("").replaceFirst("^save +", "");
            if (typed.isEmpty() || Names.same(typed, "quit")) {
                throw new IllegalArgumentException("The game was not saved: " + file.get() + " cannot be written.");
            }
            try {
                moveTo(match, typed);
                console.say("Saved.");
            } catch (IllegalArgumentException e) {
                console.warn(String.valueOf(e.getMessage()));
            }
        }
    }
}

package io.github.hasard.cli.play;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Game;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/** A decision as a numbered list, each move with its gloss and, for an attack, its odds. */
final class Menu {
    /** In a longer list, moves that have no notes share lines. */
    private static final int ONE_A_LINE = 30;

    private Menu() {}

    static <S, V extends View> void print(
            Console console, Seq<Shelf> shelves, Game<S, V> game, V view, Turn.Decision decision) {
        console.heading(decision.seat() + ": " + decision.prompt());

        int width = Math.min(
                40, decision.moves().map(move -> move.text().length()).max().get());
        var numbering = new Numbering(decision.moves());
        if (numbering.isLongCount()
                && decision.moves().forAll(move -> view.explain(move).isEmpty())) {
            console.say("     " + decision.moves().head().text() + " to "
                    + decision.moves().last().text() + ": type the number");
            return;
        }
        var line = new StringBuilder();
        decision.moves().forEachWithIndex((move, i) -> {
            String notes = List.of(view.explain(move))
                    .appendAll(shelves.flatMap(own -> own.odds(game, view, move)))
                    .filter(note -> !note.isEmpty())
                    .mkString("; ");
            String entry =
                    String.format(Locale.ROOT, "%3s  %-" + width + "s  %s", numbering.label(i), move.text(), notes);
            boolean shares = notes.isEmpty() && decision.moves().size() > ONE_A_LINE;
            if (!shares || line.length() + entry.length() > Prose.WIDTH) {
                flush(console, line);
            }
            line.append(entry);
            if (!shares) {
                flush(console, line);
            }
        });
        flush(console, line);
        if (decision.openEnded()) {
            console.say("     or type any other legal move in the same form");
        }
    }

    private static void flush(Console console, StringBuilder line) {
        if (!line.isEmpty()) {
            console.say(line.toString().stripTrailing());
            line.setLength(0);
        }
    }
}

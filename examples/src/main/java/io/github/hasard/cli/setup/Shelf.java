package io.github.hasard.cli.setup;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.odds.OddsTable;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What one of the library's modules brings to the command beyond its games, which need nothing. */
public interface Shelf {

    /** The short game that {@code demo} narrates. */
    Game<?, ?> demo();

    /** Its own picocli commands. */
    default Seq<Object> commands(Console console) {
        return List.empty();
    }

    /** Its own picocli commands under {@code odds}. {@link OddsTable} prints their results. */
    default Seq<Object> oddsCommands(Console console) {
        return List.empty();
    }

    /** The exact odds of a listed move in a few words, for the menu of {@code play}; none if it is not an attack. */
    default <S, V extends View> Option<String> odds(Game<S, V> game, V view, Move move) {
        return Option.none();
    }
}

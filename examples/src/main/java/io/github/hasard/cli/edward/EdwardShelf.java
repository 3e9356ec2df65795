package io.github.hasard.cli.edward;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Edward I on the command line. */
public final class EdwardShelf implements Shelf {

    @Override
    public Game<?, ?> demo() {
        return EdwardI.campaign();
    }

    @Override
    public Seq<Object> commands(Console console) {
        return List.of(new EventCommand(console));
    }
}

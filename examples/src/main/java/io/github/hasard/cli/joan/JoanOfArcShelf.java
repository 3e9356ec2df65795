package io.github.hasard.cli.joan;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Joan of Arc on the command line. */
public final class JoanOfArcShelf implements Shelf {

    @Override
    public Game<?, ?> demo() {
        return JoanOfArc.chinon();
    }

    @Override
    public Seq<Object> oddsCommands(Console console) {
        return List.of(new AttackOddsCommand(console));
    }

    @Override
    public <S, V extends View> Option<String> odds(Game<S, V> game, V view, Move move) {
        return AttackOdds.of(game, view, move);
    }
}

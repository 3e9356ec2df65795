package io.github.hasard.cli.joan;

import io.github.hasard.cli.Console;
import io.github.hasard.cli.Shelf;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** Joan of Arc on the command line. */
public final class JoanOfArcShelf implements Shelf {

    private final Seq<Lazy<Game<?, ?>>> games = List.<Supplier<Game<?, ?>>>of(
                    JoanOfArc::chinon,
                    JoanOfArc::meung,
                    JoanOfArc::compiegne,
                    JoanOfArc::liberation,
                    JoanOfArc::campaign,
                    JoanOfArc::scenario)
            .map(Lazy::of);

    /** Each game's data is read once, when it is first reached. */
    @Override
    public Seq<Game<?, ?>> games() {
        return Stream.ofAll(games).map(Lazy::get);
    }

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

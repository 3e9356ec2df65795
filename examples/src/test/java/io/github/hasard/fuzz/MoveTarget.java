package io.github.hasard.fuzz;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** The text of moves and of real dice, in every game. A move that is accepted must be one that a record can hold. */
final class MoveTarget implements Target {
    private record Spot<S>(Game<S, ?> game, S state, String move, Seq<String> words) {}

    private final Seq<Spot<?>> spots =
            Catalogue.games().<Spot<?>>flatMap(game -> spots(game)).toArray();

    @Override
    public void feed(Input input) {
        feed(input.oneOf(spots), input);
    }

    private static <S> void feed(Spot<S> spot, Input input) {
        String text = spot.move();
        for (int edits = 1 + input.below(3); edits > 0; edits--) {
            text = Edits.spoil(text, spot.words(), input);
        }
        Game<S, ?> game = spot.game();
        Fuzz.show(game.id() + ", for " + spot.move(), text);
        for (Move move : game.parse(spot.state(), text)) {
            for (var next : game.play(spot.state(), move)) {
                Fuzz.require(game.parse(spot.state(), move.text()).contains(move), "It does not parse back", text);
                next.events().map(Event::text).forEach(line -> Fuzz.require(!line.isBlank(), "No text", next));
                if (game.turn(next.state()) instanceof Turn.Decision decision) {
                    Fuzz.require(
                            game.play(next.state(), decision.moves().head()).isRight(), "It is stuck", text);
                }
            }
        }
    }

    /** A position for each kind of move that a random game offers, and for each kind of roll. */
    private static <S, V extends View> List<Spot<S>> spots(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(1)).playOut(Bots.random());
        Seq<String> words = match.history()
                .flatMap(ply -> Array.of(ply.move().text().split("[ ,]", -1)))
                .append("")
                .distinct();
        var kinds = new HashSet<String>();
        var spots = new ArrayList<Spot<S>>();
        S state = game.start();
        for (Ply<S> ply : match.history()) {
            Seq<Move> moves =
                    game.turn(state) instanceof Turn.Decision decision ? decision.moves() : Array.of(ply.move());
            for (Move move : moves) {
                if (kinds.add(move.getClass() + " "
                        + move.text().chars().filter(c -> c == ' ').count())) {
                    spots.add(new Spot<>(game, state, move.text(), words));
                }
            }
            state = ply.transition().state();
        }
        return spots;
    }
}

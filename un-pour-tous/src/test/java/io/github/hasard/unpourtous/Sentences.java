package io.github.hasard.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What must hold of the narration of any game. */
public final class Sentences {
    /** A key such as hand-axe, a constant, a value's default text, or a tag with a possessive stuck to it. */
    private static final Pattern INTERNAL =
            Pattern.compile("(?<![\\p{L}-])[a-z]+-[a-z]+|[A-Z]{3}|_|\\w[(\\[]|\\bnull\\b|\\)'s");

    private static final Pattern DICE = Pattern.compile("(?:rolls?|shows|:|dice of) (\\d(?:(?:\\+| | and )\\d)*)");

    private Sentences() {}

    /** No event, prompt, name of a roll or gloss on a move shows a key. */
    public static <S, V extends View> void checkWords(Match<S, V> match) {
        Game<S, V> game = match.game();
        Seq<String> said = match.events()
                .map(Event::text)
                .appendAll(match.history()
                        .flatMap(ply -> asked(game, ply.transition().state())));
        assertThat(said.filter(sentence -> INTERNAL.matcher(sentence).find())).isEmpty();
    }

    private static <S, V extends View> Seq<String> asked(Game<S, V> game, S state) {
        if (game.turn(state) instanceof Turn.Decision decision) {
            return decision.moves()
                    .map(game.view(state, decision.seat())::explain)
                    .append(decision.prompt());
        }
        return game.turn(state) instanceof Turn.Chance chance ? Array.of(chance.what()) : Array.empty();
    }

    /** The first sentence after a throw gives each of its dice. */
    public static void checkDice(Match<?, ?> match) {
        match.history().forEach(ply -> {
            if (ply.move() instanceof Outcome outcome) {
                String text =
                        ply.transition().events().headOption().map(Event::text).getOrElse("");
                Matcher dice = DICE.matcher(text);
                assertThat(dice.find() ? dice.group(1).split("\\D+") : new String[0])
                        .as(text)
                        .containsExactlyInAnyOrderElementsOf(outcome.thrown().faces());
            }
        });
    }
}

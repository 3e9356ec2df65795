package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.regex.Pattern;

/** No key of the data or the code shows in what a player is told or asked. */
final class Plainness {

    /** Such as {@code house-2}, {@code SET_UP}, {@code RRW}, {@code Pip[} or {@code null}. */
    private static final Pattern KEY = Pattern.compile(
            "(?<![\\p{L}-])(?!stand-in)\\p{Ll}+-[\\p{L}\\d]|_|\\b(?!XP|[IVX]+\\b)\\p{Lu}{2,}\\b|\\[|\\b(null|french|english)\\b");

    private Plainness() {}

    static <S> void check(Match<S, ?> match, Function<S, Option<World>> table) {
        Seq<S> states = match.history().map(ply -> ply.transition().state());
        Seq<String> sentences = match.events()
                .map(Event::text)
                .appendAll(states.map(match.game()::turn).map(Plainness::said))
                .distinct();
        assertThat(sentences.filter(sentence -> KEY.matcher(sentence).find())).isEmpty();
        for (Scenario scenario : states.flatMap(table).map(World::scenario).distinctBy(Scenario::title)) {
            String keys = scenario.board()
                    .areas()
                    .map(Area::name)
                    .filter(name -> name.matches("\\p{Ll}+"))
                    .mkString("|");
            Pattern place = Pattern.compile(" (in|into|to|at|of|and|attacks?) (" + keys + ")[ .,]");
            assertThat(sentences.filter(sentence -> place.matcher(sentence).find()))
                    .isEmpty();
            assertThat(scenario.roster()
                            .reject(Plainness::hasAName)
                            .map(piece -> piece.id().title()))
                    .isEmpty();
        }
    }

    /** Whether its title has the name on its card or, for one man, a name from the book. */
    private static boolean hasAName(Piece piece) {
        return piece.id().title().contains(piece.card().name())
                || piece.card().key().matches("protagonist|brimeu|molins-1");
    }

    private static String said(Turn turn) {
        return turn instanceof Turn.Decision decision
                ? decision.prompt()
                : turn instanceof Turn.Chance chance
                        ? chance.what()
                        : ((Turn.Over) turn).result().summary();
    }
}

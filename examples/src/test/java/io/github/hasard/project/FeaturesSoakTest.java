package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.features.Features;
import io.github.hasard.features.Matrix;
import io.github.hasard.features.Observation;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How well the survey's columns fit games that it has not seen. It prints the figures that the manual quotes. */
@Tag("soak")
class FeaturesSoakTest {
    private static final int DECISIONS = 10_000;

    static Seq<String> ids() {
        return Games.installed().ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void movesAreToldApartAndFitOnOnePage(String id) {
        check(Games.installed().get(id));
    }

    private static <S, V extends View> void check(Game<S, V> game) {
        Features features = Features.of(game);
        int decisions = 0;
        int unknown = 0;
        int alike = 0;
        int paged = 0;
        for (int nth = 0; decisions < DECISIONS; nth++) {
            Match<S, V> match = Match.start(game, Seed.of(1_000_000 + nth));
            for (; !match.isOver(); decisions++) {
                Observation seen = features.observe(match.situation());
                Matrix moves = seen.moves();
                assertThat(moves.rows()).isEqualTo(match.moves().size());
                unknown += List.of(seen.game(), seen.pieces(), seen.places(), moves)
                                .exists(FeaturesSoakTest::hasUnknown)
                        ? 1
                        : 0;
                alike += moves.toJson().items().distinct().size() < moves.rows() ? 1 : 0;
                paged += moves.rows() > features.moves().rows() ? 1 : 0;
                match = match.play(nth % 2 == 0 ? match.ask(Bots.random()) : match.ask(Bots.heuristic(game)))
                        .get();
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %s. Of %d decisions, %d have something unknown, %d two moves alike, and %d a second page%n",
                game.id(),
                List.of(features.game(), features.pieces(), features.places(), features.moves())
                        .map(table -> table.rows() + " x " + table.columns().size())
                        .mkString(", "),
                decisions,
                unknown,
                alike,
                paged);
        assertThat(alike).isLessThan(decisions / 1000);
        assertThat(paged).isLessThan(decisions / 100);
    }

    private static boolean hasUnknown(Matrix grid) {
        float[] numbers = grid.toArray();
        int width = grid.layout().columns().size();
        return List.range(0, grid.rows()).exists(row -> numbers[(row + 1) * width - 1] > 0);
    }
}

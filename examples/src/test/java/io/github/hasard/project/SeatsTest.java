package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Names;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Seats and sides work alike in every game. */
class SeatsTest {
    @Test
    void everyGameRefusesAStrangersViewInTheSameWords() {
        Catalogue.games().forEach(game -> refusesAStranger(game));
    }

    @Test
    void aViewsSideIsItsSeats() {
        sidesAgree(JoanOfArc.meung().withOption("players", 4), view -> view.side());
        sidesAgree(JoanOfArc.campaign(), view -> view.side());
        sidesAgree(EdwardI.campaign(), EdwardView::side);
        sidesAgree(UnPourTous.skirmish(), view -> view.side());
        sidesAgree(UnPourTous.campaign(), view -> view.side());
    }

    private static <S> void refusesAStranger(Game<S, ?> game) {
        assertThatThrownBy(() -> game.view(game.start(), Seat.of(0, "stranger")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("Unknown seat \"stranger\". The seats are: "
                        + game.seats().mkString(", ") + ".");
    }

    private static <S, V extends View> void sidesAgree(Game<S, V> game, Function<V, Enum<?>> side) {
        for (Seat seat : game.seats()) {
            assertThat(Names.of(side.apply(game.view(game.start(), seat)))).isEqualTo(seat.side());
        }
    }
}

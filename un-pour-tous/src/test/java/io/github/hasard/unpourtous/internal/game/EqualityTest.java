package io.github.hasard.unpourtous.internal.game;

import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** States, and views, that play differently are not equal; and those of one set-up are. */
class EqualityTest {
    private static final Map<String, String> OTHER_VALUES = Map.of(
            "first",
            "'soldiers'",
            "second",
            "'plotters'",
            "roster",
            "'guards'",
            "first-hero",
            "'Vic'",
            "second-hero",
            "'Marsan'",
            "terms",
            "'death'",
            "games",
            "2",
            "turn-limit",
            "29",
            "dive-for-cover",
            "false",
            "report",
            "{'won': true}");

    static List<Game<?, ?>> games() {
        return List.of(Scene.GAME, UnPourTous.duel(), UnPourTous.campaign(), UnPourTous.aftermath());
    }

    /** A campaign's first game is in the street anyway, so that table differs only in what is to come. */
    @ParameterizedTest
    @MethodSource("games")
    <S, V extends View> void everyOptionTellsStatesAndViewsApart(Game<S, V> game) {
        for (String option : game.options().keySet()) {
            String value = option.equals("table")
                    ? (game.id().endsWith("skirmish") ? "'tavern'" : "'street'")
                    : option.equals("position")
                            ? (game.id().endsWith("campaign") ? "{'game': 2}" : "{'turn': 2}")
                            : OTHER_VALUES.getOrDefault(option, "true");
            Setup setup = game.setup().withOptions(json("{'" + option + "': " + value + "}"));
            assertApart(game, game.with(setup), option);
            assertThat(game.with(setup).start())
                    .as(option)
                    .isEqualTo(game.with(setup).start())
                    .hasSameHashCodeAs(game.with(setup).start());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    <S, V extends View> void dataAndRevisionTellStatesAndViewsApart(Game<S, V> game) {
        assertApart(game, game.withData(json("{'figures': {'waking-roll': {'value': 5}}}")), "a figure");
        assertApart(game, game.with(game.setup().withRevision(1)), "the revision");
    }

    @Test
    void theOrderOfAddedKitTellsStatesApartBecauseItOrdersTheMoves() {
        String pike = "'pike': {'name': 'pike', 'traits': ['hand-to-hand']}";
        String flail = pike.replace("pike", "flail");
        var game = UnPourTous.aftermath();
        assertApart(
                game.withData(json("{'weapons': {" + pike + ", " + flail + "}}")),
                game.withData(json("{'weapons': {" + flail + ", " + pike + "}}")),
                "the order");
    }

    @Test
    void aCampaignsStateCarriesItsOwnLength() {
        Campaign usual = UnPourTous.campaign();
        assertThat(usual.view(usual.withOption("games", 2).start(), usual.seat("first"))
                        .games())
                .isEqualTo(2);
    }

    private static <S, V extends View> void assertApart(Game<S, V> one, Game<S, V> other, String what) {
        Seat seat = one.seats().head();
        assertThat(other.start()).as(what).isNotEqualTo(one.start());
        assertThat(other.view(other.start(), seat)).as(what).isNotEqualTo(one.view(one.start(), seat));
    }
}

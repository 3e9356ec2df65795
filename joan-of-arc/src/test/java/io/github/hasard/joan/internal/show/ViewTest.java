package io.github.hasard.joan.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewTest {

    /** Talbot has moved into the forest, and his Bowmen have planted stakes and have yet to act. */
    private static Scene scene() {
        return Scene.row("plain", "forest tree", "marsh")
                .french("talbot-1@a", "bowmen@a")
                .english("post@c")
                .wounded("post", 2)
                .holding("miracle")
                .give(0, 1, Resource.XP)
                .play("order activation a; move talbot-1 b; power bowmen stakes");
    }

    private static Json at(Json json, String key, int index) {
        return json.get(key).get().items().get(index);
    }

    @Test
    void aViewAnswersWhatEveryoneAtTheTableSees() {
        SeatView view = scene().view(1);
        Seat french = view.turnOrder().head();
        Area a = view.map().areas().head();
        assertThat(List.<Object>of(
                        view.title(),
                        view.round(),
                        view.rounds(),
                        view.phase(),
                        view.onTurn().get()))
                .containsExactly("Test", 1, 6, Phase.TURNS, french);
        assertThat(view.yetToAct().map(unit -> unit.id().name())).containsExactly("bowmen");
        assertThat(List.of(view.holdsOrder(a, french), view.holdsOrder(a, view.seat())))
                .containsExactly(true, false);
        assertThat(view.unit("POST").get().health()).isEqualTo(7);
        assertThat(view.unit("nobody")).isEmpty();
        assertThat(view.hand()).isEmpty();
        assertThat(view.markers()
                        .map(marker -> marker.kind() + " " + marker.label() + " "
                                + marker.area().get()))
                .containsExactly("stakes french a", "rally-point french a", "rally-point english c");
        assertThat(view).hasToString("Test, round 1, as english sees it");
    }

    @Test
    void aViewsJsonHoldsTheSameFacts() {
        Json json = scene().view(0).toJson();
        assertThat(at(json, "players", 0))
                .isEqualTo(
                        Ford.json(
                                "{'seat': 'french', 'purse': {'activation': 2, 'charge': 3, 'reactivation': 3, 'xp': 1, 'cards': 1}}"));
        assertThat(at(json, "units", 1)).isEqualTo(Ford.json("""
                {'name': 'bowmen', 'title': 'Bowmen', 'card': 'bowmen', 'side': 'french', 'obeys': ['french'], 'status': 'standing', 'area': 'a',
                 'health': 1, 'bonusAttack': '-', 'bonusDefence': '-', 'usedPowers': ['stakes']}"""));
        assertThat(at(json, "areas", 0)).isEqualTo(Ford.json("""
                {'name': 'a', 'cell': {'column': 0, 'row': 0}, 'terrain': 'plain', 'capacity': 8, 'scenery': [], 'marks': [],
                 'neighbours': ['b'], 'orders': ['french']}"""));
        assertThat(at(json, "hand", 0).get("name")).contains(Json.of("miracle"));
    }

    @Test
    void theBoardShowsWhoStandsWhere() {
        assertThat(scene().view(0).board())
                .startsWith("Test, round 1 of 6, french's turn.\n")
                .contains(
                        "b (forest, tree; 1 of 7; next to a c): French talbot-1 (John Talbot) 2/2",
                        "bowmen (to act)",
                        "Your card miracle (cost 2)");
    }

    @Test
    void theWarCouncilsRowAndTheDiscardsAreInPlainSight() {
        Scene scene = Scene.field()
                .french("richemont-2@a")
                .english("post@e")
                .holding("providence")
                .give(0, 2, Resource.LEGEND)
                .play("legend providence");
        assertThat(Scripts.markers(scene.view(1), "discarded-legend")).containsExactly("=providence");
        assertThat(Scripts.markers(scene.play("power richemont-2 counsel").view(1), "shown-legend"))
                .containsExactly("=french: providence");
        assertThat(Scripts.markers(
                        scene.toUpkeep().play("kill; muster drill vigil").view(1), "war-council"))
                .containsExactly(
                        "=drill: gain 2 XP", "=muster: gain 1 Activation order", "=vigil: gain 2 Legend tokens");
        assertThat(scene.view(0).onTurn()).isEmpty();
        assertThat(scene.gloss("council drill")).isEqualTo("gain 2 XP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            order activation a|talbot-1, bowmen
            legend ambush|for 1 Legend token: gain 1 Interruption order
            level talbot-1 talbot-2-good|attack RR, defence B, health 4, Charge, Feint, Parry
            power dunois-1 foresight|in its player's turn, once a game: change one Activation order to Interruption
            pass|``
            order activation a; move talbot-1 b|village, house; dunois-1
            order activation b; move dunois-1 b-in|indoors
            order activation b; attack dunois-1 c|RYW against post
            order activation a; shoot bowmen c|YY against post
            """)
    void aMenuSaysWhatAMoveMeans(String script, String gloss) {
        Scene scene = Scene.row("plain", "village house", "plain")
                .french("talbot-1@a", "bowmen@a", "dunois-1@b")
                .english("post@c")
                .holding("ambush")
                .give(0, 1, Resource.LEGEND)
                .give(0, 3, Resource.XP);
        List<String> moves = List.of(script.split("; ", -1));
        assertThat(moves.init().foldLeft(scene, Scene::play).gloss(moves.last()))
                .isEqualTo(gloss);
    }

    @Test
    void anOpponentImaginesAHandOfTheRightSizeFromTheCardsThatItHasNotSeen() {
        SeatView english = Scene.field()
                .french("dummy@a")
                .english("post@e")
                .withBox("{'legendCards': {'miracle': {'copies': 1}}}")
                .holding("ambush")
                .holding("tireless")
                .holding("miracle")
                .give(0, 1, Resource.LEGEND)
                .play("legend ambush")
                .view(1);
        RandomGenerator random = Seed.of(1).generator();
        Seq<List<String>> hands = List.fill(
                200,
                () -> english.imagine(random)
                        .world()
                        .note(Hands.class)
                        .of(english.turnOrder().head()));
        assertThat(hands).allMatch(hand -> hand.size() == 2 && hand.count("miracle"::equals) < 2);
        assertThat(hands.flatMap(hand -> hand).distinct()).hasSize(11).doesNotContain("ambush");
    }

    @Test
    void positionsAreEqualOnlyIfEverythingInThemIs() {
        Supplier<Scene> start = () -> Scene.field().french("talbot-1@a").english("post@e");
        World world = start.get().world();
        assertThat(start.get().world()).isEqualTo(world).hasSameHashCodeAs(world);
        assertThat(List.of(
                                start.get().put("post@d"),
                                start.get().wounded("post", 1),
                                start.get().fallen("post", Status.WAITING),
                                start.get().give(1, 1, Resource.XP),
                                start.get().inRound(2))
                        .map(Scene::world))
                .allSatisfy(other -> assertThat(other).isNotEqualTo(world).doesNotHaveSameHashCodeAs(world));
        assertThat(List.of(
                                start.get().edit(it -> it.withClutter(List.of(it.pieces()[0].at()))),
                                start.get().edit(it -> it.with(new LegendCards.Discards(List.of("ambush")))),
                                start.get()
                                        .edit(it -> it.with(
                                                it.pieces()[0].with(it.box().profile("talbot-2-good")))),
                                start.get().withScenario("{'title': 'Another'}"),
                                start.get().withScenario("{'upgrades': false}"),
                                start.get().withScenario("{'units': {'post': {'name': 'Pillar'}}}"))
                        .map(Scene::world))
                .doesNotContain(world);
    }

    @Test
    void aBattleIsPlayedThroughItsGame() {
        var game = JoanOfArc.scenario();
        Seat french = game.seats().head();
        var match =
                Scripts.play(Match.startWithRealDice(game), "dawn; muster drill vigil; council drill; council drill");
        assertThat(game.id()).isEqualTo("joan-of-arc/scenario");
        assertThat(game.options().keySet()).containsExactly("players", "position");
        assertThat(match.events().head().text()).startsWith("Round 1 (Dawn)");
        assertThat(game.imagine(match.view(french), new Random(1))).isEqualTo(match.state());
        assertThat(match.state()).hasToString(match.state().title() + ", round 1");
        assertThat(match.state().markers()).isEqualTo(match.view(french).markers());
        assertThat(match.view(french).board()).containsIgnoringWhitespaces("As things stand: French 0, English 0");
        assertThat(game.isSettled(match.state())).isTrue();
        var fighting = Scripts.play(
                match,
                "order activation bank; move knights-1 ford; pass; order activation ford; attack knights-1 copse");
        assertThat(game.isSettled(fighting.state())).isFalse();
        assertThat(game.evaluate(fighting.state(), french).getAsDouble()).isBetween(0.0, 1.0);
        assertThat(game.heuristic()).isNotEmpty();
    }
}

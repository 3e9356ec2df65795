package io.github.hasard.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JoanPicturesTest {
    static Seq<Game<?, BattleView>> battles() {
        return List.of(
                JoanOfArc.chinon(),
                JoanOfArc.liberation(),
                JoanOfArc.meung(),
                JoanOfArc.compiegne().withOption("players", 4));
    }

    @Test
    void theEnglishSeeWhereJoanIsHeldAndTheFrenchOnlyFiveFaceDownTokens() {
        var game = JoanOfArc.liberation();
        var match = Samples.until(game, 1, played -> played.state().round() == 1);
        Xml english = Xml.of(match.view(game.seat("english")));
        Xml french = Xml.of(match.view(game.seat("french")));
        assertThat(english.titled("Face down: joan")).hasSize(1);
        assertThat(french.titles()
                        .filter(title -> title.startsWith("Face down"))
                        .map(title -> title.lines().findFirst().get()))
                .hasSize(5)
                .containsOnly("Face down: ?");
    }

    @Test
    void theCastleHasAWallRoundItAndOneWhereverItsDataPutsOne() {
        var game = JoanOfArc.chinon();
        int inner = game.data()
                .json()
                .get("scenario")
                .get()
                .get("map")
                .get()
                .get("walls")
                .get()
                .items()
                .size();
        int outer = 2 * (5 + 4);
        var walls = Xml.of(game.view(game.start(), game.seat("french")))
                .all("path")
                .filter(path -> path.getAttribute("class").equals("rampart"))
                .map(path -> List.of(path.getAttribute("d").substring(1).split(" ", -1))
                        .sorted());
        assertThat(walls.distinct()).hasSize(inner + outer);
    }

    @Test
    void theEndOfTheCampaignListsEveryScenario() {
        CampaignView view = Samples.views(JoanOfArc.campaign().withOption("others", "report"), 1, 1)
                .last();
        assertThat(Xml.of(view).texts()).containsAll(view.chapters().map(Chapter::title));
    }

    @ParameterizedTest
    @MethodSource("battles")
    void eachUnitOnTheBoardIsDrawnInItsAreaWithItsWoundsAndEachOrderIsShown(Game<?, BattleView> battle) {
        for (BattleView view : Samples.views(battle, 6, 7)) {
            Xml board = Xml.of(view).pane("board");
            Seq<Unit> units = view.units().filter(unit -> unit.area().isDefined());
            assertThat(board.pieces().reject(id -> id.contains(":")))
                    .containsExactlyInAnyOrderElementsOf(
                            units.map(unit -> unit.id().name()));
            for (Unit unit : units) {
                Xml counter = board.piece(unit.id().name());
                Area area = unit.area().get();
                Xml ground = board.ground(area.outside().getOrElse(area).name());
                assertThat(ground.outline().contains(counter.place()[0], counter.place()[1]))
                        .as("%s in %s", unit.id(), area)
                        .isTrue();
                assertThat(counter.symbols().contains("drop")).isEqualTo(unit.wounds() > 0);
            }
            for (Area area : view.map().areas()) {
                assertThat(board.ground(area.name()).titles().head().lines().filter(line -> line.startsWith("Holds")))
                        .containsExactlyElementsOf(battle.seats()
                                .filter(seat -> view.holdsOrder(area, seat))
                                .map(seat -> "Holds an order of " + seat));
            }
        }
    }

    @Test
    void aUnitsPieceHasItsCardInFiguresAndInWords() {
        var game = JoanOfArc.meung().withData(Json.parse("""
                {"cards": {"pikemen": {"attack": "RRW", "defence": "B", "health": 3, "skills": ["cohesion", "parry"]}}}""", "mine"));
        Scene scene = game.view(game.start(), game.seat("french")).scene();
        Piece pikemen = scene.piece("pikemen-1").get();
        assertThat(List.of("attack-red", "attack-white", "attack-black", "defence-black", "health")
                        .flatMap(pikemen.figures()::get))
                .containsExactly(2, 1, 0, 1, 3);
        assertThat(pikemen.tags()).contains("cohesion", "parry", "infantry", "obeys-player-2");
        assertThat(pikemen.text())
                .contains(
                        "Attack: 2 red, 1 white",
                        "Defence: 1 black",
                        "Cohesion: 3 defenders with the same card add a white die");
        assertThat(scene.piece("joan").get().text()).anyMatch(line -> line.startsWith("Banner: "));
    }

    @Test
    void theSidesCountersDifferInShape() {
        Xml board = Xml.of(Samples.views(JoanOfArc.meung(), 1, 4).get(2)).pane("board");
        Seq<String> troops = board.pieces().filter(id -> id.matches("(foot-knights|bowmen)-\\d"));
        assertThat(troops.map(id -> id.substring(0, 3) + " "
                                + board.piece(id).symbols().head())
                        .distinct())
                .containsExactlyInAnyOrder("foo disc", "bow tile");
    }

    @Test
    void everySceneOfABattleSharesItsMapsPlaces() {
        var game = JoanOfArc.meung();
        BattleView view = game.view(game.start(), game.seat("french"));
        assertThat(view.bareScene().places()).isSameAs(view.map().bareScene().places());
        assertThat(view.scene().places()).isSameAs(view.map().scene().places());
    }

    @Test
    void aMapTooLargeForTheUsualWidthGetsAWiderScene() {
        Json hexes = List.range(0, 30)
                .foldLeft(
                        Json.object(),
                        (all, i) -> all.with(
                                "h" + i,
                                Json.parse("{\"at\": [" + i + ", 0], \"areas\": {\"a" + i + "\": {}}}", "hex")));
        Scene map = Json.object().with("hexes", hexes).decode(Board::read).scene();
        assertThat(map.place("a1")
                        .get()
                        .centre()
                        .get()
                        .distanceTo(map.place("a2").get().centre().get()))
                .isCloseTo(110, within(0.01));
        assertThat(map.width()).isGreaterThan(30 * 110);
        assertThat(map.place("a1").get().neighbours()).containsExactly("a0", "a2");
    }
}

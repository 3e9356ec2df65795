package io.github.hasard.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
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
        Drawing english = Drawing.of(match.view(game.seat("english")));
        Drawing french = Drawing.of(match.view(game.seat("french")));
        assertThat(english.titled("Face down: joan")).hasSize(1);
        assertThat(french.titles().filter(title -> title.startsWith("Face down")))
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
        var walls = Drawing.of(game.view(game.start(), game.seat("french")))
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
        assertThat(Drawing.of(view).texts()).containsAll(view.chapters().map(Chapter::title));
    }

    @ParameterizedTest
    @MethodSource("battles")
    void eachUnitOnTheBoardIsDrawnInItsAreaWithItsWoundsAndEachOrderIsShown(Game<?, BattleView> battle) {
        for (BattleView view : Samples.views(battle, 6, 7)) {
            Drawing drawing = Drawing.of(view);
            Seq<Unit> units = view.units().filter(unit -> unit.area().isDefined());
            assertThat(drawing.pieces())
                    .containsExactlyInAnyOrderElementsOf(
                            units.map(unit -> unit.id().name()));
            for (Unit unit : units) {
                Drawing counter = drawing.piece(unit.id().name());
                Area area = unit.area().get();
                Drawing ground =
                        drawing.titled(area.outside().getOrElse(area) + ": ").single();
                assertThat(ground.outline().contains(counter.place()[0], counter.place()[1]))
                        .as("%s in %s", unit.id(), area)
                        .isTrue();
                assertThat(counter.symbols().contains("drop")).isEqualTo(unit.wounds() > 0);
            }
            assertThat(drawing.titles().filter(title -> title.contains(" holds an order of ")))
                    .containsExactlyInAnyOrderElementsOf(view.map()
                            .areas()
                            .flatMap(area -> battle.seats()
                                    .filter(seat -> view.holdsOrder(area, seat))
                                    .map(seat -> area + " holds an order of " + seat)));
        }
    }
}

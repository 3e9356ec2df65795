package io.github.hasard.pictures;

import static io.github.hasard.unpourtous.table.Side.FIRST;
import static io.github.hasard.unpourtous.table.Side.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.scene.Picture;
import io.github.hasard.scene.Piece;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PicturesTest {
    private record Noughts(Seat seat, String board) implements View {
        @Override
        public Json toJson() {
            return Json.of(board);
        }
    }

    static Seq<Named<Game<?, ?>>> games() {
        return Catalogue.games()
                .append(UnPourTous.skirmish().withOption("table", "tavern"))
                .map(game -> Named.of(game.id(), game));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everySeatsPictureIsWellFormedAndUsesOnlySymbolsAndStylesThatExist(Game<?, ?> game) {
        String styles = Picture.styles();
        for (View view : Samples.views(game, 1, 5)) {
            String svg = Pictures.svg(view);
            Xml drawing = Xml.parse(svg);
            var elements = drawing.all("*");
            assertThat(svg).doesNotContain("NaN", "Infinity", "class='typed'");
            assertThat(drawing.symbols().distinct()).isSubsetOf(elements.map(element -> element.getAttribute("id")));
            assertThat(elements.flatMap(element ->
                                    List.of(element.getAttribute("class").split(" ", -1)))
                            .distinct()
                            .remove(""))
                    .allMatch(style -> styles.contains("." + style + " ") || styles.contains("." + style + ","));
            assertThat(drawing.pane("board").pieces()).doesNotHaveDuplicates();
            assertThat(drawing.pieces())
                    .as("whoever fights can be pointed at")
                    .containsAll(view.scene()
                            .pieces()
                            .filter(piece -> piece.presence() != Piece.Presence.GONE)
                            .filter(piece -> piece.kind().matches("troop|character|civilian|command|unit|fighter"))
                            .map(Piece::id));
        }
    }

    @Test
    void theManualListsEveryStyleAndSymbol() throws IOException {
        String manual = Files.readString(Path.of("../docs/pictures.md"));
        Seq<String> words = List.ofAll(Pattern.compile("(?:picture \\.|<(?!pattern)\\w+ id=\")([a-z0-9-]+)")
                .matcher(Picture.styles() + Picture.symbols())
                .results()
                .map(found -> found.group(1)));
        assertThat(words).contains("blue", "sword").allMatch(word -> manual.contains("`" + word + "`"));
    }

    @Test
    void aGameWithNoPicturesOfItsOwnShowsItsTextBoard() {
        assertThat(Xml.of(new Noughts(Seat.of(0, "x"), "x | o\n<b> & \u001b[2J"))
                        .texts())
                .containsSequence("x | o", "<b> & \\u001b[2J");
    }

    @Test
    void edwardsMapShowsTheTreasuryAndTheRegionsThatHaveRisen() {
        Seq<EdwardView> views = Samples.views(EdwardI.campaign(), 2, 120)
                .filter(view -> view.battle().isEmpty());
        assertThat(views).anyMatch(view -> view.realm().provinces().exists(province -> province.hostile()));
        for (EdwardView view : views) {
            Xml drawing = Xml.of(view);
            Seq<String> texts = drawing.texts();
            assertThat(texts.get(texts.indexOf("Treasury") + 1))
                    .isEqualTo(String.valueOf(view.realm().treasury()));
            Seq<String> symbols = drawing.pane("board").symbols();
            assertThat(symbols.count("swords"::equals))
                    .isEqualTo(view.realm().provinces().count(Province::hostile));
            assertThat(symbols.count("tower"::equals))
                    .isEqualTo(view.realm().provinces().count(province -> province.garrison() > 0));
        }
    }

    @Test
    void aBattleShowsItsCardAndEveryStandOfBothArmies() {
        EdwardView view = Samples.views(EdwardI.event(), 3, 1).last();
        Battle battle = view.battle().get();
        Xml drawing = Xml.of(view);
        assertThat(drawing.titles()).contains("Event " + battle.card().get());
        assertThat(drawing.texts()).anyMatch(text -> text.startsWith("1. "));
        for (Side side : Side.values()) {
            battle.army(side)
                    .units()
                    .forEach(unit -> assertThat(
                                    drawing.piece(side.label(unit.number())).symbols())
                            .hasSize(unit.stands() + unit.heroes()));
        }
    }

    @Test
    void eachFighterInPlayIsDrawnWhereHeStandsWithHisWounds() {
        Seq<SkirmishView> views = Samples.views(UnPourTous.skirmish(), 4, 10);
        assertThat(views.last().field().fighters()).anyMatch(fighter -> !fighter.isInPlay());
        for (SkirmishView view : views) {
            Xml drawing = Xml.of(view);
            Seq<Fighter> inPlay = view.field().fighters().filter(Fighter::isInPlay);
            assertThat(drawing.pane("board").pieces())
                    .containsSubsequence(inPlay.map(fighter -> fighter.id().text()));

            assertThat(drawing.texts())
                    .as("the roll, the fallen included")
                    .containsAll(view.field()
                            .fighters()
                            .map(fighter -> fighter.member().name()));

            // The draper's house runs from 5" to 11" east, and from 16" to the northern edge.
            Rectangle2D house =
                    drawing.titled("The draper's house").single().outline().getBounds2D();
            double scale = house.getWidth() / 600;
            Table table = view.field().table();
            for (Fighter fighter : inPlay) {
                Xml base = drawing.pane("board").piece(fighter.id().text());
                assertThat(base.place())
                        .containsExactly(
                                new double[] {
                                    house.getMinX() + (fighter.at().x() - 500) * scale,
                                    house.getMinY()
                                            + (table.depth() - fighter.at().y()) * scale
                                },
                                Offset.offset(1.5));
                assertThat(base.symbols().contains("drop"))
                        .isEqualTo(fighter.wounds() < fighter.profile().wounds());
            }
        }
    }

    @Test
    void betweenGamesBothWarbandsSheetsAreShown() {
        CampaignView view = Samples.views(UnPourTous.campaign(), 5, 1).last();
        assertThat(Xml.of(view).texts())
                .containsAll(view.roster(FIRST)
                        .members()
                        .appendAll(view.roster(SECOND).members())
                        .map(Member::name));
    }
}

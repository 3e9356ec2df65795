package io.github.hasard.scene;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.scene.Picture.Pane;
import io.github.hasard.scene.Picture.Part;
import io.github.hasard.scene.Picture.Role;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final String HOSTILE = "</title><b x='1'>&\u001b";

    @Test
    void piecesWithNoPositionStandApartInTheirPlacesAndTheFallenAreOnlyListed() {
        var picture = Picture.of(Toy.scene());
        assertThat(ids(picture.board(), Role.PLACE)).containsExactly("west", "middle", "east");
        assertThat(ids(picture.board(), Role.PIECE)).containsExactly("bows-1", "bows-2", "ogre");
        assertThat(ids(picture.panel(), Role.PIECE)).containsExactly("bows-1", "bows-2", "ogre", "imp");
        assertThat(List.of(picture.board().width(), picture.board().height())).containsExactly(3, 1);
        Spot one = part(picture.board(), "bows-1").at();
        Spot other = part(picture.board(), "bows-2").at();
        assertThat(List.of(one.x(), one.y(), other.x(), other.y())).allMatch(length -> length > 0 && length < 1);
        // A counter is 44 across on a board of 960.
        assertThat(one.distanceTo(other)).isBetween(44 * 3 / 960.0, 0.2);
        assertThat(part(picture.board(), "ogre").at()).isEqualTo(new Spot(2.5, 0.5));
    }

    @Test
    void aPlainCounterHasItsSidesShapeAndItsInitials() {
        Pane board = Picture.of(Toy.scene()).board();
        assertThat(part(board, "bows-2").markup()).contains("#disc", "blue", ">LB2<");
        assertThat(part(board, "ogre").markup()).contains("#tile", "red", ">O<");
        assertThat(part(board, "ogre").svg())
                .startsWith("<g data-piece='ogre'")
                .contains("<title>Ogre\nhealth 2 of 3, dice 4</title>");
        assertThat(part(board, "east").svg())
                .startsWith("<g data-place='east'>")
                .contains(">The east<");
    }

    @Test
    void placesThatAreOnlyPointsAreJoinedToTheirNeighbours() {
        Place town = Place.of("a", "town", "A").withCentre(Option.some(new Spot(100, 100)));
        Scene roads = Scene.of("Roads", "")
                .withPlaces(Array.of(
                        town.withNeighbours(Array.of("b")),
                        Place.of("b", "town", "A").withCentre(Option.some(new Spot(860, 200)))));
        assertThat(Picture.of(roads).board().svg())
                .contains("viewBox='0 0 960 300'", "d='M100,100 860,200'", "data-place='b'");
    }

    @Test
    void thePanelIsLaidOutFromTheSidesTracksPiecesCardsAndNotes() {
        Scene scene = Toy.scene().withNotes(Array.of(new Scene.Note("Weather", Array.of("It is cold."))));
        assertThat(texts(Picture.of(scene).panel()))
                .containsSubsequence(
                        "The North",
                        "2 points",
                        "Long Bows 1",
                        "2/3",
                        "The South",
                        "Ogre",
                        "Imp",
                        "Round",
                        "2 of 5",
                        "in play",
                        "Your hand",
                        "Rain ×2: bows lose a die",
                        "Weather",
                        "It is cold.");
        assertThat(ids(Picture.of(scene).panel(), Role.CARD)).containsExactly("rain");
    }

    @Test
    void aFigureOrATrackThatTheLegendKnowsIsShownPointByPoint() {
        Scene scene = Toy.scene()
                .withTracks(Array.of(
                        Scene.Track.of("gold", "Gold", 3).withGroup("Purse"),
                        Scene.Track.of("luck", "Luck", 7).withGroup("Purse")))
                .withLegend(Array.of(
                        new Scene.Entry(
                                "health",
                                new Ink().symbol("hearts", 0, 0, 12, "").drawing(),
                                "health"),
                        new Scene.Entry(
                                "gold", new Ink().symbol("coin", 0, 0, 12, "").drawing(), "gold")));
        Pane panel = Picture.of(scene).panel();
        String ogre = part(panel, "ogre").markup();
        assertThat(count(ogre, "#hearts")).isEqualTo(3);
        assertThat(count(ogre, "'spent'")).isEqualTo(1);
        assertThat(count(panel.svg(), "#coin")).as("three, and the legend's").isEqualTo(4);
        assertThat(texts(panel)).contains("Luck 7");
    }

    @Test
    void aLargeGroupWrapsAndEachOfItsPiecesCanBePointedAt() {
        Seq<Piece> horde =
                Array.tabulate(40, i -> Piece.of("rat-" + i, "rat", "Rat " + i).withGroup("Rats"));
        Pane panel = Picture.of(Toy.scene().withPieces(horde)).panel();
        Seq<Spot> pips = panel.parts().filter(part -> part.role() == Role.PIECE).map(Part::at);
        assertThat(pips).hasSize(40).doesNotHaveDuplicates().allMatch(at -> at.x() > 0 && at.x() < panel.width());
        assertThat(texts(panel)).containsOnlyOnce("Rats");
    }

    @Test
    void theActionShowsWhoFightsTheirDiceAndWhatIsLeft() {
        assertThat(Picture.of(Toy.scene()).action().height()).isZero();
        var picture = Picture.of(Toy.scene().withAction(Option.some(Toy.volley())));
        assertThat(texts(picture.action()))
                .containsExactly(
                        "Volley",
                        "Long Bows 1 against Ogre",
                        "Long Bows 1",
                        "Kill",
                        "Push",
                        "The South",
                        "5",
                        "Hits left",
                        "1");
        assertThat(count(picture.board().svg(), "#arrowhead")).isEqualTo(1);
        assertThat(picture.svg()).contains("<title>Red: kill</title>");
    }

    @Test
    void everyNameStaysText() {
        Scene scene = Scene.of(
                        HOSTILE,
                        HOSTILE,
                        Array.of(new Scene.Side(HOSTILE, HOSTILE, HOSTILE, HOSTILE, HOSTILE)),
                        Array.of(Place.of(HOSTILE, HOSTILE, HOSTILE)
                                .withCentre(Option.some(new Spot(99, 99)))
                                .withRemark(HOSTILE)),
                        Array.of(Piece.of(HOSTILE, HOSTILE, HOSTILE)
                                .withSide(Option.some(HOSTILE))
                                .withPlace(Option.some(HOSTILE))
                                .withText(Array.of(HOSTILE))))
                .withCaption(HOSTILE)
                .withCards(Array.of(new Scene.Card(HOSTILE, HOSTILE, 1, HOSTILE, HOSTILE, HOSTILE)))
                .withBackdrop(new Ink().symbol(HOSTILE, 0, 0, 9, HOSTILE).titled(HOSTILE))
                .withAction(Option.some(Action.of(HOSTILE)
                        .withText(HOSTILE)
                        .withDice(Array.of(new Action.Cast(HOSTILE, HOSTILE, HOSTILE)))));
        assertThat(scene.svg())
                .doesNotContain("<b", "x='1'>", "\u001b")
                .contains("data-piece='&lt;/title&gt;&lt;b x=&#39;1&#39;&gt;&amp;\\u001b'");
    }

    @Test
    void aSceneWithNothingInItIsStillAPicture() {
        assertThat(Scene.of("Nothing", "").svg())
                .contains("<title>Nothing</title>")
                .doesNotContain("NaN", "as seen by");
    }

    private static Seq<String> ids(Pane pane, Role role) {
        return pane.parts().filter(part -> part.role() == role).map(Part::id);
    }

    private static Part part(Pane pane, String id) {
        return pane.parts().filter(part -> part.id().equals(id)).single();
    }

    private static Seq<String> texts(Pane pane) {
        return pane.parts().flatMap(part -> texts(part.drawing()));
    }

    private static Seq<String> texts(Drawing drawing) {
        return drawing.kind() == Drawing.Kind.TEXT
                ? List.of(drawing.text())
                : drawing.parts().flatMap(PictureTest::texts);
    }

    private static int count(String text, String part) {
        return text.split(part, -1).length - 1;
    }
}

package io.github.hasard.scene;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * What a seat sees, as plain data: immutable, and equal by value. Its ids are those that moves and events use, so an app
 * that can draw a scene can play any game. Kinds, tags and the keys of figures are stable; names and texts are for
 * people, and must be kept as text. An app may use the drawings, or ignore them and draw from outlines and positions.
 */
@Value.Immutable(builder = false)
public interface Scene extends Json.Mappable {
    /** The width of board that a picture is laid out for. A scene of any other is scaled to it. */
    int WIDTH = 960;

    /** A scene's JSON, and so its schema. */
    Form<Scene> FORM = SceneForms.scene();

    /**
     * Those who win or lose together.
     *
     * @param id the {@code side} of its seats
     * @param colour a word of the palette, such as {@code blue}
     * @param symbol the shape of its counters, which tells it apart without colour: {@code disc}, {@code tile},
     *     {@code hexagon} or {@code lozenge}
     * @param headline a few words on how it stands, such as its score
     */
    record Side(String id, String name, String colour, String symbol, String headline) {}

    /** A number that goes up and down: a score, a purse, the round. */
    @Value.Immutable(builder = false)
    interface Track {
        /** No other track of the scene has it. */
        @Value.Parameter
        String id();

        /** A stable key, which the tracks of different players share. */
        @Value.Parameter
        String kind();

        /** The id of the side that it belongs to. */
        @Value.Parameter
        Option<String> side();

        /** What people call it. */
        @Value.Parameter
        String name();

        /** Where it stands. */
        @Value.Parameter
        int value();

        /** The most that it can be, if there is a limit. */
        @Value.Default
        default Option<Integer> maximum() {
            return Option.none();
        }

        /** Whether a picture's panel lists it. */
        @Value.Default
        default boolean listed() {
            return true;
        }

        /** The name of a line of the panel that it shares with others of its side; empty for a line of its own. */
        @Value.Default
        default String group() {
            return "";
        }

        /** What goes under a line of its own, such as a heap of coins: from the origin, up to 320 wide and 56 high. */
        @Value.Default
        default Drawing drawing() {
            return Drawing.NONE;
        }

        /** A track of no side, whose kind is its id. */
        static Track of(String id, String name, int value) {
            return of(id, id, Option.none(), name, value);
        }

        /** A track to refine with the withers. */
        static Track of(String id, String kind, Option<String> side, String name, int value) {
            return ImmutableTrack.of(id, kind, side, name, value);
        }

        Track withSide(Option<String> side);

        Track withName(String name);

        Track withValue(int value);

        Track withMaximum(Option<Integer> maximum);

        Track withListed(boolean listed);

        Track withGroup(String group);

        Track withDrawing(Drawing drawing);
    }

    /**
     * A card whose face the seat can see.
     *
     * @param id no other card of the scene has it. If a move can name the card, this is what the move calls it
     * @param kind a stable key for where it lies, such as {@code hand}
     * @param count how many of it lie there
     * @param heading where it lies, for people
     */
    record Card(String id, String kind, int count, String heading, String name, String text) {}

    /** Lines for people, under a heading that may be empty. */
    record Note(String heading, Seq<String> lines) {}

    /**
     * An entry of the legend.
     *
     * @param key empty for what is on the board. Otherwise the key of a figure, or the kind of a track, each point of
     *     which a picture's panel then shows as the sample; or a presence, such as {@code down}, to give it other words
     * @param sample about the origin, in a square of 22
     */
    record Entry(String key, Drawing sample, String meaning) {
        /** An entry for something on the board. */
        public static Entry of(Drawing sample, String meaning) {
            return new Entry("", sample, meaning);
        }
    }

    /**
     * How an open table lies in a scene. The table's inches run east and north from its south-west corner.
     *
     * @param origin where that corner is
     * @param perInch the length in the scene of one inch
     */
    record Scale(Spot origin, double perInch) {
        /** Where a point of the table is in the scene. */
        public Spot spot(double east, double north) {
            return origin.plus(east * perInch, -north * perInch);
        }

        /** How many inches east a point of the scene is. */
        public double east(Spot spot) {
            return (spot.x() - origin.x()) / perInch;
        }

        /** How many inches north a point of the scene is. */
        public double north(Spot spot) {
            return (origin.y() - spot.y()) / perInch;
        }
    }

    /** The name of the game or of its scenario. */
    @Value.Parameter
    String title();

    /** The name of the seat that sees it; empty if it is nobody's, as with an empty map. */
    @Value.Parameter
    String seat();

    /** The sides, in the order of the seats. */
    @Value.Parameter
    Seq<Side> sides();

    /** Every place that a move or an event can name. */
    @Value.Parameter
    Seq<Place> places();

    /** Every piece that a move or an event can name, the fallen and the absent included. */
    @Value.Parameter
    Seq<Piece> pieces();

    /** The scores, purses and clocks. */
    @Value.Default
    default Seq<Track> tracks() {
        return Array.empty();
    }

    /** The cards that the seat can see. */
    @Value.Default
    default Seq<Card> cards() {
        return Array.empty();
    }

    /** What is being resolved. */
    @Value.Default
    default Option<Action> action() {
        return Option.none();
    }

    /** What is true of the game as a whole, such as its phase, as keys from the {@link #vocabulary}. */
    @Value.Default
    default Seq<String> tags() {
        return Array.empty();
    }

    /** Every tag that this scene, its places or its pieces could bear, in a fixed order. */
    @Value.Default
    default Seq<String> vocabulary() {
        return Array.empty();
    }

    /** For an open table, where its inches lie. */
    @Value.Default
    default Option<Scale> scale() {
        return Option.none();
    }

    /** The board's width; 0 to have a picture fit whatever is on it. */
    @Value.Default
    default int width() {
        return 0;
    }

    /** The board's height, likewise. */
    @Value.Default
    default int height() {
        return 0;
    }

    /** The moment of the game for people, such as its round and phase. */
    @Value.Default
    default String caption() {
        return "";
    }

    /** Whatever else people should be told. */
    @Value.Default
    default Seq<Note> notes() {
        return Array.empty();
    }

    /** What the drawings mean. */
    @Value.Default
    default Seq<Entry> legend() {
        return Array.empty();
    }

    /** What is drawn under the places. */
    @Value.Default
    default Drawing backdrop() {
        return Drawing.NONE;
    }

    /** What is drawn over the places and under the pieces. A pointer passes through it. */
    @Value.Default
    default Drawing overlay() {
        return Drawing.NONE;
    }

    /** The place with an id, if there is one. */
    default Option<Place> place(String id) {
        return places().find(place -> place.id().equals(id));
    }

    /** The piece with an id, if there is one. */
    default Option<Piece> piece(String id) {
        return pieces().find(piece -> piece.id().equals(id));
    }

    /** The track with an id, if there is one. */
    default Option<Track> track(String id) {
        return tracks().find(track -> track.id().equals(id));
    }

    /** This scene as a whole SVG document. {@link Picture} gives its panes one by one. */
    default String svg() {
        return Picture.of(this).svg();
    }

    @Override
    default Json toJson() {
        return FORM.write(this);
    }

    /** A scene with nothing in it, to refine with the withers. */
    static Scene of(String title, String seat) {
        return of(title, seat, Array.empty(), Array.empty(), Array.empty());
    }

    /** A scene to refine with the withers. */
    static Scene of(String title, String seat, Seq<Side> sides, Seq<Place> places, Seq<Piece> pieces) {
        return ImmutableScene.of(title, seat, sides, places, pieces);
    }

    /** A scene that shows only some lines of text, as a terminal would. */
    static Scene ofText(String seat, String text) {
        var sheet = Sheet.card(16);
        text.lines().forEach(line -> sheet.row(new Ink().text(0, 15, 15, "typed", line), 20));
        return sheet.behind(of("The board", seat));
    }

    Scene withTitle(String title);

    Scene withSeat(String seat);

    Scene withSides(Seq<Scene.Side> sides);

    Scene withPlaces(Seq<Place> places);

    Scene withPieces(Seq<Piece> pieces);

    Scene withTracks(Seq<Scene.Track> tracks);

    Scene withCards(Seq<Scene.Card> cards);

    Scene withAction(Option<Action> action);

    Scene withTags(Seq<String> tags);

    Scene withVocabulary(Seq<String> vocabulary);

    Scene withScale(Option<Scene.Scale> scale);

    Scene withWidth(int width);

    Scene withHeight(int height);

    Scene withCaption(String caption);

    Scene withNotes(Seq<Scene.Note> notes);

    Scene withLegend(Seq<Scene.Entry> legend);

    Scene withBackdrop(Drawing backdrop);

    Scene withOverlay(Drawing overlay);
}

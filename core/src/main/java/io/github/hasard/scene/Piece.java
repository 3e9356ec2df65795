package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A unit, a fighter or a token, on the board or not. */
@Value.Immutable(builder = false)
public interface Piece {
    /** How far a piece takes part. */
    enum Presence {
        /** It is in the game. */
        IN_PLAY,
        /** It has yet to come on, or is out of sight. */
        WAITING,
        /** It is out of the fight, and may return. */
        DOWN,
        /** It is out for good. */
        GONE
    }

    /** What moves and events call it. No other piece of the scene has it. */
    @Value.Parameter
    String id();

    /** A stable key, such as {@code troop}. Pieces of one kind have the same keys in their figures. */
    @Value.Parameter
    String kind();

    /** Its key in the game's data, such as {@code pikemen}: what an app would choose its own art by. */
    @Value.Parameter
    String type();

    /** What people call it. */
    @Value.Parameter
    String name();

    /** The id of the side that it belongs to. */
    @Value.Parameter
    Option<String> side();

    /** The id of the place that it is in. */
    @Value.Parameter
    Option<String> place();

    /** How far it takes part. */
    @Value.Parameter
    Presence presence();

    /** Its numbers. */
    @Value.Parameter
    Figures figures();

    /** What is true of it, as keys from the scene's {@link Scene#vocabulary vocabulary}. */
    @Value.Parameter
    Seq<String> tags();

    /** Its middle. With none, a picture finds it room in its place, if it has one. */
    @Value.Default
    default Option<Spot> position() {
        return Option.none();
    }

    /** Its radius; 0 leaves that to whoever draws it. */
    @Value.Default
    default double size() {
        return 0;
    }

    /** The lines of its card, for people: its dice, skills and powers. */
    @Value.Default
    default Seq<String> text() {
        return Array.empty();
    }

    /** A few words on how it stands, which a picture's panel puts under its name. */
    @Value.Default
    default String remark() {
        return "";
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

    /** What begins its line of the panel, about the origin in a square of 22. */
    @Value.Default
    default Drawing icon() {
        return Drawing.NONE;
    }

    /** How it looks, about the origin. With none, a picture shows its side's symbol and its initials. */
    @Value.Default
    default Drawing drawing() {
        return Drawing.NONE;
    }

    /** A piece in play, of no side and in no place, to refine with the withers. Its type is its kind. */
    static Piece of(String id, String kind, String name) {
        return of(id, kind, kind, name, Option.none(), Option.none(), Presence.IN_PLAY, Figures.NONE, Array.empty());
    }

    /** All that a bare scene holds of a piece, in one step. */
    static Piece of(
            String id,
            String kind,
            String type,
            String name,
            Option<String> side,
            Option<String> place,
            Presence presence,
            Figures figures,
            Seq<String> tags) {
        return ImmutablePiece.of(id, kind, type, name, side, place, presence, figures, tags);
    }

    Piece withType(String type);

    Piece withName(String name);

    Piece withSide(Option<String> side);

    Piece withPlace(Option<String> place);

    Piece withPresence(Piece.Presence presence);

    Piece withFigures(Figures figures);

    Piece withTags(Seq<String> tags);

    Piece withPosition(Option<Spot> position);

    Piece withSize(double size);

    Piece withText(Seq<String> text);

    Piece withRemark(String remark);

    Piece withListed(boolean listed);

    Piece withGroup(String group);

    Piece withIcon(Drawing icon);

    Piece withDrawing(Drawing drawing);
}

package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Piece.Presence;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Note;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Set;

/** The markers that are not cards. A face-down token is dark, and bears its face only if the seat has seen it. */
final class Tokens {
    private static final String UNSEEN = "?";
    private static final String CONCEALMENT = "concealment";

    /** A concealment's reach, or a bid. */
    private static final Figures FIGURES = Figures.named("value");

    private Tokens() {}

    /** Of the marker's kind, with its face as its type. A colon keeps its id apart from every unit's. */
    static Piece piece(Marker marker, Set<String> ids) {
        String label = marker.label();
        Side side = side(marker);
        String where = marker.unit().isDefined()
                ? marker.unit().get().name()
                : marker.area().isDefined() && !marker.kind().equals("rally-point")
                        ? marker.area().get().name()
                        : side == Side.NEUTRAL ? "table" : label;
        String id = marker.kind() + ":" + where;
        for (int copy = 2; !ids.add(id); copy++) {
            id = marker.kind() + ":" + where + ":" + copy;
        }
        Option<Integer> value = marker.detail(Marker.Reach.class)
                .map(Marker.Reach::areas)
                .orElse(marker.detail(Marker.SealedBid.class).flatMap(Marker.SealedBid::points));
        return Piece.of(
                id,
                marker.kind(),
                value.isDefined() || label.isEmpty() || side != Side.NEUTRAL ? marker.kind() : label,
                Lettering.title(marker.kind()) + (label.isEmpty() ? "" : ": " + label),
                Tags.side(side),
                marker.area().map(Area::name),
                Presence.IN_PLAY,
                value.isDefined() ? FIGURES.filled(value.get()) : FIGURES,
                Array.empty());
    }

    /** What it is, so that a picture does not fall back on its figures. */
    static Seq<String> text(Marker marker) {
        return Array.of(marker.unit()
                .map(unit -> "On " + unit.title())
                .orElse(marker.area().map(area -> "In " + area))
                .getOrElse("Beside the board"));
    }

    /** A marker that lies in an area, in the room of a unit. */
    static Drawing token(Marker marker) {
        return drawing(marker, face(marker));
    }

    /** A marker that a unit bears, as a strip to go at the top of its counter. */
    static Drawing tag(Marker marker) {
        return strip(marker, face(marker));
    }

    /** Whether two markers are drawn as one: units that hid together have one concealment. */
    static boolean areOne(Marker one, Marker other) {
        return one.kind().equals(CONCEALMENT)
                && other.kind().equals(CONCEALMENT)
                && one.area().equals(other.area())
                && one.label().equals(other.label());
    }

    static Seq<Entry> legend(Seq<Marker> markers) {
        return markers.filter(marker -> marker.area().isDefined())
                .distinctBy(Tokens::meaning)
                .map(marker -> Entry.of(
                        new Ink()
                                .inset(drawing(marker, marker.label().equals(UNSEEN) ? UNSEEN : "…"), 0, 0, 0.7)
                                .drawing(),
                        meaning(marker)));
    }

    /** The markers that lie on no area. */
    static Seq<Note> notes(Seq<Marker> markers) {
        return markers.filter(marker -> marker.area().isEmpty())
                .groupBy(Marker::kind)
                .map(group -> {
                    Seq<String> lines = group._2.map(marker -> marker.unit()
                            .map(UnitId::title)
                            .toList()
                            .append(Lettering.title(marker.label()))
                            .remove("")
                            .mkString(": "));
                    return new Note(
                            Lettering.title(group._1),
                            lines.forAll(line -> line.length() < 24) ? Array.of(lines.mkString("; ")) : lines);
                });
    }

    private static Side side(Marker marker) {
        return marker.detail(Marker.OfSide.class).map(Marker.OfSide::side).getOrElse(Side.NEUTRAL);
    }

    private static String meaning(Marker marker) {
        return marker.kind().replace('-', ' ')
                + (isFaceDown(marker) && !face(marker).equals(UNSEEN) ? ", but known" : "");
    }

    private static Drawing drawing(Marker marker, String face) {
        Side side = side(marker);
        String colour = side == Side.NEUTRAL ? "dark" : Counters.colour(side);
        var ink = new Ink();
        return (switch (marker.kind()) {
                    case "rally-point" ->
                        ink.symbol("flag", 1, 1, 30, "white")
                                .symbol("flag", 0, 0, 30, colour)
                                .symbol(Counters.device(side), 1.5, -6, 11, "white");
                    case "stakes" ->
                        ink.symbol("stakes", 0, 0, 30, colour)
                                .symbol(Counters.shape(side), 12, 12, 9, "chip " + colour);
                    case "hint" -> ink.circle(0, 0, 13, "glow").text(0, 7, 20, "mid bold dark", "!");
                    default -> ink.inset(strip(marker, face), 0, 0, face.length() < 5 ? 1.9 : 1.5);
                })
                .drawing();
    }

    private static Drawing strip(Marker marker, String face) {
        String words = Lettering.clipped(face, 10, 56);
        double half = Math.max(7, Lettering.width(words, 10) / 2 + 3);
        return new Ink()
                .rect(-half, -6.5, 2 * half, 13, isFaceDown(marker) ? "solid dark" : "glow")
                .text(0, 3.5, 10, isFaceDown(marker) ? "mid white" : "mid dark", words)
                .drawing();
    }

    private static boolean isFaceDown(Marker marker) {
        return marker.kind().equals("face-down");
    }

    /** A concealment's label is too long for a token, which keeps only its reach. */
    private static String face(Marker marker) {
        return Lettering.title(marker.detail(Marker.Reach.class)
                .map(reach -> "reach " + reach.areas())
                .getOrElse(marker.label().isEmpty() ? marker.kind() : marker.label()));
    }
}

package io.github.hasard.pictures.joan;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.vavr.collection.Array;

/** The markers that lie on the board. A face-down token is dark, and bears its face only if the seat has seen it. */
final class Tokens {
    private static final String UNSEEN = "?";

    private Tokens() {}

    /** A marker that lies in an area, in the room of a unit. */
    static Ink token(Marker marker) {
        return drawing(marker, face(marker)).titled(describe(marker));
    }

    /** A marker that a unit bears, as a strip to go at the top of its counter. */
    static Ink tag(Marker marker) {
        return strip(marker, face(marker)).titled(describe(marker));
    }

    /** A kind of marker, for the legend. */
    static Ink sample(Marker marker) {
        return new Ink().inset(drawing(marker, marker.label().equals(UNSEEN) ? UNSEEN : "…"), 0, 0, 0.7);
    }

    static String meaning(Marker marker) {
        return marker.kind().replace('-', ' ')
                + (isFaceDown(marker) && !face(marker).equals(UNSEEN) ? ", but known" : "");
    }

    private static Ink drawing(Marker marker, String face) {
        String colour = Array.of(Side.values())
                .find(side -> Names.of(side).equals(marker.label()))
                .map(Counters::colour)
                .getOrElse("dark");
        return switch (marker.kind()) {
            case "rally-point" -> new Ink().symbol("flag", 1, 1, 30, "white").symbol("flag", 0, 0, 30, colour);
            case "stakes" -> new Ink().symbol("stakes", 0, 0, 30, colour);
            case "hint" -> new Ink().circle(0, 0, 13, "glow").text(0, 7, 20, "mid bold dark", "!");
            default -> new Ink().inset(strip(marker, face), 0, 0, face.length() < 5 ? 1.9 : 1.5);
        };
    }

    private static Ink strip(Marker marker, String face) {
        String words = Lettering.clipped(face, 10, 56);
        double half = Math.max(7, Lettering.width(words, 10) / 2 + 3);
        return new Ink()
                .rect(-half, -6.5, 2 * half, 13, isFaceDown(marker) ? "solid dark" : "glow")
                .text(0, 3.5, 10, isFaceDown(marker) ? "mid white" : "mid dark", words);
    }

    private static boolean isFaceDown(Marker marker) {
        return marker.kind().equals("face-down");
    }

    /** A concealment's label is too long for a token, which keeps only its reach. */
    private static String face(Marker marker) {
        return Lettering.title(
                marker.label().isEmpty() ? marker.kind() : marker.label().replaceFirst(" since .*", ""));
    }

    private static String describe(Marker marker) {
        return Lettering.title(marker.kind()) + (marker.label().isEmpty() ? "" : ": " + marker.label());
    }
}

package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * A decision, a move or an event as data, for a program that reads no English.
 *
 * @param kind a stable word, such as {@code deploy}
 * @param pieces the ids in the scene of the pieces that it concerns, the one that acts first
 * @param places the ids of the places that it concerns
 * @param details an object with the fields that its kind declares
 */
public record Description(String kind, Seq<String> pieces, Seq<String> places, Json details) implements Json.Mappable {
    /** A decision that declares no kind of its own. */
    public static final Description UNDECLARED =
            new Description("decision", Array.empty(), Array.empty(), Json.object());

    @Override
    public Json toJson() {
        return Json.object()
                .with("kind", kind)
                .with("pieces", pieces)
                .with("places", places)
                .with("details", details);
    }
}

package io.github.hasard.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;

/**
 * One way in which a later scene differs from an earlier one.
 *
 * @param id of the piece or the track; empty for an ending
 * @param key of the figure or the tag; otherwise empty
 * @param from what it was, as JSON
 * @param to what it has become
 * @param text the change in a few words, for people
 */
public record Change(Kind kind, String id, String key, Json from, Json to, String text) {
    /** Its JSON. */
    public static final Form<Change> FORM = Form.object("Change", Change.class)
            .field("kind", Change::kind, Form.constant(Kind.class))
            .field("id", Change::id, Form.text().help("Of a piece or a track in the scene; empty for an ending."))
            .field("key", Change::key, Form.text().help("Of a figure or a tag; otherwise empty."))
            .field("from", Change::from, Form.any())
            .field("to", Change::to, Form.any())
            .field("text", Change::text, Form.text());

    /** What changed. */
    public enum Kind {
        /** How far a piece takes part. */
        PRESENCE,
        /** The place that a piece is in. */
        PLACE,
        /** Where a piece stands on an open table, in inches east and north. */
        POSITION,
        /** One of a piece's figures. */
        FIGURE,
        /** Whether a piece bears a tag. */
        TAG,
        /** A track's value. */
        TRACK,
        /** The game has ended, and {@code to} lists the winners. */
        ENDING
    }
}

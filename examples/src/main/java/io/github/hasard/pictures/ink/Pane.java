package io.github.hasard.pictures.ink;

import io.vavr.collection.Seq;

/** A rectangle of a picture. Later parts are drawn over earlier ones. */
public record Pane(int width, int height, Seq<Part> parts) {
    /** This pane, with another under it. */
    public Pane above(Pane other) {
        return new Pane(
                Math.max(width, other.width),
                height + other.height,
                parts.appendAll(other.parts.map(part -> part.shifted(0, height))));
    }

    /** This pane, with another on its right. */
    public Pane beside(Pane other, int gap) {
        return new Pane(
                width + gap + other.width,
                Math.max(height, other.height),
                parts.appendAll(other.parts.map(part -> part.shifted(width + gap, 0))));
    }

    /** This pane, with room all round it. */
    public Pane padded(int margin) {
        return new Pane(width + 2 * margin, height + 2 * margin, parts.map(part -> part.shifted(margin, margin)));
    }

    /** This pane, on a ruled card. */
    public Pane carded(int margin) {
        Pane padded = padded(margin);
        Part card = new Ink()
                .rect(1, 1, padded.width - 2, padded.height - 2, "card")
                .at(0, 0);
        return new Pane(padded.width, padded.height, padded.parts.prepend(card));
    }
}

package io.github.hasard.scene;

import io.github.hasard.scene.Picture.Pane;
import io.github.hasard.scene.Picture.Part;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.BiFunction;

/**
 * Lays out lines from the top down, for a board that is a list and not a map. Like {@link Ink}, it changes as it is used.
 */
public final class Sheet {
    private static final int TEXT = 15;

    private final Spot corner;
    private final int width;
    private final ArrayList<Part> parts = new ArrayList<>();
    private int height;

    /** An empty sheet, from its top left corner. */
    public Sheet(Spot corner, int width) {
        this.corner = corner;
        this.width = width;
    }

    /** A sheet that fills the board, but for a margin. */
    public static Sheet card(int margin) {
        return new Sheet(new Spot(margin, margin), Scene.WIDTH - 2 * margin);
    }

    /** The height of all its lines so far. */
    public int height() {
        return height;
    }

    /** Where its next line will begin. */
    Spot next() {
        return corner.plus(0, height);
    }

    /** A line whose top left corner is the ink's origin. */
    @CanIgnoreReturnValue
    public Sheet row(Ink row, int rowHeight) {
        parts.add(Lookup.part(row.drawing(), next()));
        return gap(rowHeight);
    }

    /** Keeps room for a line that is a piece, and gives back the piece with that line as its position and drawing. */
    public Piece row(Piece piece, Ink row, int rowHeight) {
        Drawing line =
                new Ink().rect(0, 0, width, rowHeight, "row").add(row.drawing()).drawing();
        Spot middle = next().plus(width / 2.0, rowHeight / 2.0);
        gap(rowHeight);
        return piece.withPosition(Option.some(middle))
                .withDrawing(
                        new Ink().inset(line, -width / 2.0, -rowHeight / 2.0, 1).drawing());
    }

    /** Some empty room. */
    @CanIgnoreReturnValue
    public Sheet gap(int room) {
        height += room;
        return this;
    }

    /** A band in a side's colour, with its symbol and name on the left and its headline on the right. */
    @CanIgnoreReturnValue
    public Sheet banner(Scene.Side side) {
        int indent = side.symbol().isEmpty() ? 10 : 28;
        var band = new Ink().rect(0, 0, width, 30, "solid " + side.colour());
        if (!side.symbol().isEmpty()) {
            band.symbol(side.symbol(), 15, 15, 13, "white");
        }
        double room = width - indent - 16 - Lettering.width(side.headline(), TEXT);
        return row(
                band.text(indent, 21, 17, "bold white", side.name(), room)
                        .text(width - 10, 21, TEXT, "end white", side.headline()),
                36);
    }

    /** A heading, ruled off. */
    @CanIgnoreReturnValue
    public Sheet heading(String heading) {
        return row(
                new Ink().text(0, 22, 16, "caps", heading, width).line(new Spot(0, 28), new Spot(width, 28), "rule"),
                33);
    }

    /** A name on the left, and its value on the right. */
    @CanIgnoreReturnValue
    public Sheet pair(String name, String value) {
        return row(paired(name, value), 22);
    }

    /** A paragraph, which takes no room if it is empty. */
    @CanIgnoreReturnValue
    public Sheet note(String style, String text) {
        return note(0, style, text);
    }

    /** Its lines so far, where they lie in the scene. */
    public Drawing drawing() {
        var ink = new Ink();
        parts.forEach(part -> ink.inset(part.drawing(), part.at().x(), part.at().y(), 1));
        return ink.drawing();
    }

    /** A scene whose board is this sheet on a ruled card, with the same margin below it as above. */
    public Scene behind(Scene scene) {
        int tall = (int) (height + 2 * corner.y());
        var ink = new Ink().rect(1, 1, Scene.WIDTH - 2, tall - 2, "card");
        drawing().parts().forEach(ink::add);
        return scene.withWidth(Scene.WIDTH).withHeight(tall).withBackdrop(ink.drawing());
    }

    Ink paired(String name, String value) {
        return new Ink()
                .text(0, 16, TEXT, "", name, width - 12 - Lettering.width(value, TEXT))
                .text(width, 16, TEXT, "end bold", value);
    }

    @CanIgnoreReturnValue
    Sheet note(int indent, String style, String text) {
        return note(indent, style, text, Lookup::part);
    }

    /** A paragraph, as whatever part a function makes of it. */
    @CanIgnoreReturnValue
    Sheet note(int indent, String style, String text, BiFunction<Drawing, Spot, Part> part) {
        if (text.isEmpty()) {
            return this;
        }
        var ink = new Ink();
        Seq<String> lines = Lettering.wrapped(text, TEXT - 1, width - indent);
        lines.forEachWithIndex((line, i) -> ink.text(indent, 14 + 18 * i, TEXT - 1, style, line));
        return put(part.apply(ink.drawing(), next())).gap(18 * lines.size() + 3);
    }

    /** Entries of a legend, as many to a line as fit. */
    @CanIgnoreReturnValue
    Sheet legend(Seq<Scene.Entry> entries) {
        var ink = new Ink();
        double x = 0;
        int y = 22;
        for (Scene.Entry entry : entries) {
            double room = 44 + Lettering.width(entry.meaning(), TEXT - 1);
            if (x > 0 && x + room - 16 > width) {
                x = 0;
                y += 28;
            }
            ink.inset(entry.sample(), x + 12, y, 1).text(x + 28, y + 5, TEXT - 1, "faint", entry.meaning());
            x += room;
        }
        return entries.isEmpty() ? this : row(new Ink().styled(ink.drawing(), "grey"), y + 16);
    }

    /** A part that takes no room of its own. */
    @CanIgnoreReturnValue
    Sheet put(Part part) {
        parts.add(part);
        return this;
    }

    Pane pane() {
        return new Pane(width, height, Array.ofAll(parts));
    }
}

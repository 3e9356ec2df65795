package io.github.hasard.pictures.ink;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** Lays out rows from the top down. Each row is a part of its own, so that a page stores only the rows that change. */
public final class Column {
    /** A sample, drawn about its centre in a square of 22, and what it means. */
    public record Entry(Ink sample, String meaning) {}

    private static final int TEXT = 15;

    private final int width;
    private final List<Part> parts = new ArrayList<>();
    private int height;

    public Column(int width) {
        this.width = width;
    }

    public int width() {
        return width;
    }

    /** A drawing whose top left corner is its origin. */
    @CanIgnoreReturnValue
    public Column row(Ink row, int rowHeight) {
        parts.add(row.at(0, height));
        return gap(rowHeight);
    }

    @CanIgnoreReturnValue
    public Column gap(int room) {
        height += room;
        return this;
    }

    /** A band in a side's colour, with a name on the left and a figure on the right. */
    @CanIgnoreReturnValue
    public Column banner(String colour, String name, String figure) {
        return row(
                new Ink()
                        .rect(0, 0, width, 30, "solid " + colour)
                        .text(10, 21, 17, "bold white", name, width - 28 - Lettering.width(figure, TEXT))
                        .text(width - 10, 21, TEXT, "end white", figure),
                36);
    }

    @CanIgnoreReturnValue
    public Column heading(String heading) {
        return row(
                new Ink().text(0, 22, 16, "caps", heading, width).line(new Spot(0, 28), new Spot(width, 28), "rule"),
                33);
    }

    /** A name on the left, and its value on the right. */
    @CanIgnoreReturnValue
    public Column pair(String name, String value) {
        return row(
                new Ink()
                        .text(0, 16, TEXT, "", name, width - 12 - Lettering.width(value, TEXT))
                        .text(width, 16, TEXT, "end bold", value),
                22);
    }

    /** A paragraph. */
    @CanIgnoreReturnValue
    public Column note(String style, String text) {
        return note(0, style, text);
    }

    /** An indented paragraph. */
    @CanIgnoreReturnValue
    public Column note(int indent, String style, String text) {
        var ink = new Ink();
        Seq<String> lines = Lettering.wrapped(text, TEXT - 1, width - indent);
        lines.forEachWithIndex((line, i) -> ink.text(indent, 14 + 18 * i, TEXT - 1, style, line));
        return lines.isEmpty() ? this : row(ink, 18 * lines.size() + 3);
    }

    /** Entries of a legend, as many to a line as fit. */
    @CanIgnoreReturnValue
    public Column legend(Seq<Entry> entries) {
        var ink = new Ink();
        double x = 0;
        int y = 22;
        for (Entry entry : entries) {
            double room = 44 + Lettering.width(entry.meaning(), TEXT - 1);
            if (x > 0 && x + room - 16 > width) {
                x = 0;
                y += 28;
            }
            ink.inset(entry.sample(), x + 12, y, 1).text(x + 28, y + 5, TEXT - 1, "faint", entry.meaning());
            x += room;
        }
        return row(ink, y + 16);
    }

    public Pane pane() {
        return new Pane(width, height, Vector.ofAll(parts));
    }
}

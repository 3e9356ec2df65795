package io.github.hasard.pictures.ink;

import io.vavr.collection.List;

/**
 * What a seat sees, in three panes that a narrow page may stack.
 *
 * @param caption the moment of the game, such as its round and phase
 * @param key what goes under the board: its legend, and notes
 * @param panel what goes beside it: the sides and their scores
 */
public record Picture(String title, String caption, Pane board, Pane key, Pane panel) {
    /** The width of a board and of its key. */
    public static final int BOARD = 960;

    /** The width of a panel. */
    public static final int PANEL = 320;

    /** This picture as part of a longer game, whose score heads the panel. */
    public Picture within(String moment, Pane score) {
        return new Picture(title, moment + " · " + caption, board, key, score.above(panel));
    }

    /** A whole SVG document, with the given style sheet and symbols. */
    public String svg(String seat, String styles, String symbols) {
        Pane body = board.above(key).beside(panel, 24);
        Part heading = new Ink()
                .text(0, 26, 28, "caps", title, body.width() - 240)
                .text(body.width(), 26, 15, "end faint italic", "as seen by " + seat, 230)
                .text(0, 52, 17, "italic", caption, body.width())
                .at(0, 0);
        Pane all = new Pane(body.width(), 68, List.of(heading)).above(body).padded(26);
        Part paper = new Ink()
                .rect(0, 0, all.width(), all.height(), "paper")
                .rect(8, 8, all.width() - 16, all.height() - 16, "rule")
                .at(0, 0);
        return "<svg xmlns='http://www.w3.org/2000/svg' class='picture' role='img' viewBox='0 0 " + all.width() + " "
                + all.height() + "' width='" + all.width() + "' height='" + all.height() + "'>\n<title>"
                + Lettering.escaped(title + ": " + caption) + "</title>\n<style>\n" + styles + "</style>\n" + symbols
                + all.parts().prepend(paper).map(Part::svg).mkString() + "</svg>\n";
    }
}

package io.github.hasard.scene;

import io.github.hasard.data.Names;
import io.vavr.collection.Seq;

/**
 * A scene laid out as SVG: one document, or four panes for a page to arrange. The element of each piece, place and card
 * has its id in {@code data-piece}, {@code data-place} or {@code data-card}, and a {@code title}. Names stay text.
 */
public final class Picture {
    /** What a part stands for. */
    public enum Role {
        /** Nothing that has an id. */
        NONE,
        /** A piece. */
        PIECE,
        /** A place. */
        PLACE,
        /** A card. */
        CARD
    }

    /**
     * One element of a pane. Parts are equal when they look alike, so a page need change only those that differ.
     *
     * @param id of what it stands for
     * @param title what a pointer resting on it brings up, in lines
     * @param at where the drawing's origin goes
     */
    public record Part(Role role, String id, String title, Drawing drawing, Spot at) {
        /** What goes inside its element, the title aside. */
        public String markup() {
            return Svg.of(drawing);
        }

        /** Its element. */
        public String svg() {
            return "<g" + Svg.attribute("data-" + Names.of(role), id)
                    + Svg.attribute("transform", Svg.transform(at, 1, 0)) + ">" + Svg.title(title) + markup()
                    + "</g>\n";
        }
    }

    /** A rectangle of a picture, which is 0 high if it has nothing to show. Later parts are drawn over earlier ones. */
    public record Pane(int width, int height, Seq<Part> parts) {
        /** An {@code svg} element for a page that holds the {@link #styles} and the {@link #symbols}. */
        public String svg() {
            return "<svg class='picture' viewBox='0 0 " + width + " " + height + "'>\n" + elements(this) + "</svg>\n";
        }
    }

    /** The width of the panel and of the action. */
    static final int PANEL = 320;

    private static final int MARGIN = 26;
    private static final int HEADING = 68;
    private static final int GUTTER = 24;

    private final Scene scene;
    private final Pane board;
    private final Pane legend;
    private final Pane panel;
    private final Pane action;

    private Picture(Scene scene) {
        this.scene = scene;
        var lookup = new Lookup(scene);
        board = BoardPane.of(lookup);
        legend = new Sheet(Spot.ORIGIN, Scene.WIDTH)
                .legend(scene.legend().filter(entry -> entry.key().isEmpty()))
                .pane();
        panel = PanelPane.of(lookup);
        action = ActionPane.of(lookup);
    }

    /** Lays a scene out. */
    public static Picture of(Scene scene) {
        return new Picture(scene);
    }

    /** The style sheet that every pane needs. It acts only within elements of the class {@code picture}. */
    public static String styles() {
        return Palette.STYLES;
    }

    /** The {@code defs} element that every pane needs. Put it in one {@code svg} element of the page. */
    public static String symbols() {
        return Palette.SYMBOLS;
    }

    /** The places and the pieces, in the scene's own coordinates. */
    public Pane board() {
        return board;
    }

    /** What the drawings on the board mean. */
    public Pane legend() {
        return legend;
    }

    /** The sides with their tracks and pieces, then the cards and the notes. */
    public Pane panel() {
        return panel;
    }

    /** The action under way, with its dice. */
    public Pane action() {
        return action;
    }

    /** A whole SVG document, which needs no other file. */
    public String svg() {
        double shrink = (double) Scene.WIDTH / board.width();
        int boardHeight = (int) Math.ceil(board.height() * shrink);
        int panelTop = action.height() == 0 ? 0 : action.height() + 12;
        int inner = Scene.WIDTH + GUTTER + PANEL;
        int width = inner + 2 * MARGIN;
        int height = HEADING + Math.max(boardHeight + legend.height(), panelTop + panel.height()) + 2 * MARGIN;
        Drawing paper = new Ink()
                .rect(0, 0, width, height, "paper")
                .rect(8, 8, width - 16, height - 16, "rule")
                .text(MARGIN, MARGIN + 26, 28, "caps", scene.title(), inner - 240)
                .text(
                        width - MARGIN,
                        MARGIN + 26,
                        15,
                        "end faint italic",
                        scene.seat().isEmpty() ? "" : "as seen by " + scene.seat(),
                        230)
                .text(MARGIN, MARGIN + 52, 17, "italic", scene.caption(), inner)
                .drawing();
        var left = new Spot(MARGIN, MARGIN + HEADING);
        Spot right = left.plus(Scene.WIDTH + GUTTER, 0);
        return "<svg xmlns='http://www.w3.org/2000/svg' class='picture' role='img' viewBox='0 0 " + width + " " + height
                + "' width='" + width + "' height='" + height + "'>\n"
                + Svg.title(scene.title() + (scene.caption().isEmpty() ? "" : ": " + scene.caption()))
                + "\n<style>\n" + styles() + "</style>\n" + symbols() + Svg.of(paper) + "\n"
                + placed("board", board, left, shrink)
                + placed("legend", legend, left.plus(0, boardHeight), 1)
                + placed("action", action, right, 1)
                + placed("panel", panel, right.plus(0, panelTop), 1)
                + "</svg>\n";
    }

    private static String placed(String name, Pane pane, Spot at, double scale) {
        return "<g data-pane='" + name + "' transform='" + Svg.transform(at, scale, 0) + "'>\n" + elements(pane)
                + "</g>\n";
    }

    private static String elements(Pane pane) {
        return pane.parts().iterator().map(Part::svg).mkString();
    }
}

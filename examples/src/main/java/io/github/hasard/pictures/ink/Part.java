package io.github.hasard.pictures.ink;

/**
 * Some SVG, and where it goes.
 *
 * @param piece the name of the unit or fighter that it shows; empty for what never moves
 */
public record Part(String piece, String markup, int x, int y) {
    public Part shifted(int right, int down) {
        return new Part(piece, markup, x + right, y + down);
    }

    String svg() {
        String name = piece.isEmpty() ? "" : " data-piece='" + Lettering.escaped(piece) + "'";
        return "<g" + name + " transform='translate(" + x + "," + y + ")'>" + markup + "</g>\n";
    }
}

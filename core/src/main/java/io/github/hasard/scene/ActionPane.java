package io.github.hasard.scene;

import io.github.hasard.scene.Picture.Pane;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The action under way on a card of its own: its sentence, each owner's dice, and its figures. */
final class ActionPane {
    private static final int MARGIN = 10;
    private static final int WIDTH = Picture.PANEL - 2 * MARGIN;
    private static final int NAME = 112;
    private static final int DIE = 22;
    private static final Seq<String> COLOURS = Array.of("blue", "red", "gold", "grey", "green", "black");

    private ActionPane() {}

    static Pane of(Lookup lookup) {
        return lookup.scene()
                .action()
                .map(action -> of(lookup, action))
                .getOrElse(new Pane(Picture.PANEL, 0, Array.empty()));
    }

    private static Pane of(Lookup lookup, Action action) {
        var sheet = new Sheet(new Spot(MARGIN, 0), WIDTH)
                .heading(Lettering.title(action.kind()))
                .note("", action.text().isEmpty() ? sentence(lookup, action) : action.text());
        action.dice().groupBy(Action.Cast::owner).forEach((owner, dice) -> dice(lookup, sheet, owner, dice));
        Figures figures = action.figures();
        figures.keys().forEachWithIndex((key, i) -> {
            if (figures.value(i) != 0) {
                sheet.pair(
                        Lettering.title(key),
                        figures.value(i)
                                + figures.maximum(i).map(most -> " of " + most).getOrElse(""));
            }
        });
        int height = sheet.height() + MARGIN;
        Drawing card =
                new Ink().rect(1, 1, Picture.PANEL - 2, height - 2, "card").drawing();
        return new Pane(Picture.PANEL, height, sheet.pane().parts().prepend(Lookup.part(card, Spot.ORIGIN)));
    }

    private static String sentence(Lookup lookup, Action action) {
        return Array.of(action.attackers(), action.defenders())
                .map(ids -> ids.flatMap(lookup::piece).map(Piece::name).mkString(", "))
                .reject(String::isEmpty)
                .mkString(" against ");
    }

    private static void dice(Lookup lookup, Sheet sheet, String owner, Seq<Action.Cast> dice) {
        Option<Piece> piece = lookup.piece(owner);
        Scene.Side side = lookup.side(Option.some(owner));
        String name = piece.map(Piece::name).getOrElse(side.id().isEmpty() ? owner : side.name());
        var ink = new Ink().text(0, 17, 14, "", name, NAME - 6);
        double x = NAME;
        int y = 1;
        for (Action.Cast die : dice) {
            String face = Lettering.clipped(Lettering.title(die.face()), 13, WIDTH - NAME - 10);
            double wide = Math.max(DIE, Lettering.width(face, 13) + 12);
            if (x + wide > WIDTH) {
                x = NAME;
                y += DIE + 4;
            }
            boolean dark = COLOURS.contains(die.die());
            ink.add(new Ink()
                    .rect(
                            x,
                            y,
                            wide,
                            DIE,
                            dark ? "die solid " + die.die() : die.die().equals("yellow") ? "die glow" : "die hollow")
                    .text(x + wide / 2, y + 16, 13, dark ? "mid bold white" : "mid bold dark", face)
                    .titled(Lettering.title(die.die()) + ": " + die.face()));
            x += wide + 4;
        }
        Spot at = sheet.next();
        sheet.put(piece.map(one -> lookup.part(one, ink.drawing(), at)).getOrElse(() -> Lookup.part(ink.drawing(), at)))
                .gap(y + DIE + 4);
    }
}

package io.github.hasard.pictures;

import io.github.hasard.edward.EdwardView;
import io.github.hasard.game.View;
import io.github.hasard.pictures.edward.EdwardPictures;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.joan.JoanPictures;
import io.github.hasard.pictures.unpourtous.UnPourTousPictures;
import io.vavr.collection.List;

/**
 * Draws what a seat sees. A picture is made from a {@link View} alone, so it can hold no other seat's secret. An
 * instance keeps the maps that it has drawn, and is for one thread.
 */
public final class Pictures {
    private final JoanPictures joan = new JoanPictures();
    private final UnPourTousPictures unPourTous = new UnPourTousPictures();

    Pictures() {}

    /** An SVG document. A game that has no pictures of its own is shown as its text board. */
    public static String svg(View view) {
        return new Pictures()
                .draw(view)
                .svg(view.seat().name(), Resources.text("picture.css"), Resources.text("symbols.svg"));
    }

    Picture draw(View view) {
        return view instanceof EdwardView edward
                ? EdwardPictures.draw(edward)
                : joan.draw(view).orElse(() -> unPourTous.draw(view)).getOrElse(() -> plain(view));
    }

    private static Picture plain(View view) {
        var lines = new Column(Picture.BOARD - 32);
        view.board().lines().forEach(line -> lines.row(new Ink().text(0, 15, 15, "typed", line), 20));
        var nothing = new Pane(0, 0, List.empty());
        return new Picture("The board", "", lines.pane().carded(16), nothing, nothing);
    }
}

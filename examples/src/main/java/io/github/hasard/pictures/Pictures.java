package io.github.hasard.pictures;

import io.github.hasard.game.View;

/** Draws what a seat sees. A picture is made from a {@link View} alone, so it can hold no other seat's secret. */
public final class Pictures {
    private Pictures() {}

    /** An SVG document of the view's scene. */
    public static String svg(View view) {
        return view.scene().svg();
    }
}

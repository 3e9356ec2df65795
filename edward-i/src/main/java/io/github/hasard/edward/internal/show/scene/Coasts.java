package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.edward.campaign.Region;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A sketch of the coasts and borders, each point a longitude and a latitude. */
final class Coasts {
    static final int HEIGHT = 720;

    private static final String SCOTTISH_BORDER = "-3.05,54.98 -2.6,55.15 -2.2,55.45 -2.35,55.65 -2,55.8";
    private static final String WELSH_BORDER = "-3.1,53.3 -2.75,53 -3.1,52.8 -3,52.4 -3.1,52.05 -2.65,51.85 -2.7,51.58";
    private static final String FRENCH_BORDER =
            "3.4,51.4 3.7,51 3.3,50.3 4.3,49.95 5,49.4 5.2,48.6 5.7,47.8 5.2,47 4.8,45";

    private static final Seq<Spot> SCOTLAND = outline(SCOTTISH_BORDER + " -2.6,56.05 -3.3,56 -2.6,56.28 -2.9,56.43"
            + " -2.45,56.7 -2.05,57.15 -1.78,57.5 -2,57.7 -3.3,57.72 -4.2,57.5 -3.8,57.85 -4.1,57.92 -3.1,58.38"
            + " -3.03,58.64 -4.3,58.54 -5,58.62 -5.15,58.25 -5.4,58.1 -5.2,57.92 -5.8,57.83 -5.8,57.4 -5.6,57.25"
            + " -5.85,56.9 -6.2,56.72 -5.5,56.5 -5.7,55.9 -5.8,55.3 -5.52,55.36 -5.3,55.85 -4.88,55.92 -4.65,55.5"
            + " -5.17,54.98 -4.87,54.64 -4.8,54.85 -4.4,54.68 -4.3,54.85 -3.85,54.8 -3.55,54.98");
    private static final Seq<Spot> WALES = outline(WELSH_BORDER + " -3.2,51.4 -3.6,51.42 -3.85,51.6 -4.28,51.55"
            + " -4.4,51.73 -4.95,51.6 -5.3,51.88 -4.7,52.12 -4.15,52.3 -4.05,52.55 -4.15,52.9 -4.75,52.8 -4.35,53.1"
            + " -4.6,53.3 -4.4,53.42 -4.05,53.27");
    private static final Seq<Spot> ENGLAND = outline(reversed(SCOTTISH_BORDER) + " -3.4,54.88 -3.63,54.5 -3.2,54.08"
            + " -2.82,54.2 -3.05,53.85 -3,53.45 " + WELSH_BORDER + " -3.02,51.22 -4.2,51.2 -4.55,50.95 -5.05,50.52"
            + " -5.7,50.07 -5.2,49.97 -4.7,50.33 -4.15,50.35 -3.7,50.2 -3.42,50.62 -2.9,50.73 -2.45,50.55 -1.3,50.8"
            + " -0.78,50.73 0.25,50.74 0.97,50.92 1.4,51.15 1.43,51.38 0.55,51.47 0.95,51.75 1.58,52.08 1.75,52.55"
            + " 1.3,52.93 0.55,52.97 0.25,52.8 0.02,52.9 0.35,53.2 0.1,53.62 -0.2,54 -0.1,54.13 -0.6,54.5 -1.2,54.63"
            + " -1.55,55.25 -1.62,55.58");
    private static final Seq<Spot> FRANCE = outline(FRENCH_BORDER + " -1.1,45 -1.15,46.3 -1.8,46.5 -2.15,46.85"
            + " -2.05,47.1 -2.5,47.3 -2.6,47.52 -3.4,47.68 -4.35,47.8 -4.7,48.05 -4.3,48.15 -4.77,48.35 -4.6,48.6"
            + " -3.1,48.86 -2.7,48.53 -2,48.68 -1.45,48.65 -1.6,49.2 -1.93,49.72 -1.28,49.69 -1.12,49.37 -0.1,49.29"
            + " 0.35,49.45 0.08,49.52 0.25,49.72 1.1,49.93 1.55,50.22 1.6,50.87 2.5,51.08");

    /** The lands that take no part: Ireland, Man, the Hebrides and the Empire. */
    static final Seq<Seq<Spot>> ABROAD = Array.of(
                    "-7.35,55.37 -6.9,55.17 -6.15,55.22 -5.7,54.8 -5.45,54.45 -6.3,54 -6.05,53.4 -6,52.95 -6.37,52.18"
                            + " -7.5,52.1 -8.3,51.72 -9.8,51.46 -9.6,51.7 -10.35,51.85 -9.9,52.1 -10.45,52.15"
                            + " -9.6,52.55 -9.9,52.58 -9,53.2 -10.15,53.42 -9.6,53.83 -10.1,54.25 -8.55,54.28"
                            + " -8.2,54.6 -8.78,54.68 -8.3,55.14",
                    "-4.8,54.06 -4.37,54.41 -4.35,54.22 -4.6,54.06",
                    "-6.25,58.5 -6.2,58.22 -6.45,57.95 -7,57.75 -7.08,58.15",
                    "-6.3,57.7 -6.1,57.35 -5.75,57.24 -6,57.03 -6.75,57.42",
                    FRENCH_BORDER + " 20,45 20,54.3 14,54 12.5,54.45 11,53.95 10.9,54.35 9.9,54.6 9.6,55.4 10.25,56.1"
                            + " 10.9,56.4 10.3,56.65 10.55,57.7 9.5,57.15 8.6,57.1 8.15,56.6 8.1,55.55 8.65,55.3"
                            + " 8.95,54.5 8.65,54.3 8.9,53.9 8.1,53.65 7.2,53.65 7,53.35 5.9,53.38 5.4,53.05"
                            + " 5.7,52.5 5.1,52.35 5.1,52.85 4.72,52.93 4.45,52.25 4,51.9")
            .map(Coasts::outline);

    private Coasts() {}

    static Seq<Spot> of(Region region) {
        return switch (region) {
            case FRANCE -> FRANCE;
            case WALES -> WALES;
            case SCOTLAND -> SCOTLAND;
            case ENGLAND -> ENGLAND;
        };
    }

    /** The place of a longitude and latitude, or the nearest on the map. */
    static Spot at(double longitude, double latitude) {
        return new Spot(
                Math.max(0, Math.min(Scene.WIDTH, (longitude + 14) * 38)),
                Math.max(0, Math.min(HEIGHT, (58.95 - latitude) * 60)));
    }

    private static Seq<Spot> outline(String points) {
        return Array.of(points.split("[ ,]", -1))
                .map(Double::parseDouble)
                .grouped(2)
                .map(point -> at(point.head(), point.last()))
                .toArray();
    }

    private static String reversed(String points) {
        return Array.of(points.split(" ", -1)).reverse().mkString(" ");
    }
}

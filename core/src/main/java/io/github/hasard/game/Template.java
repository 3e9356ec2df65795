package io.github.hasard.game;

import io.github.hasard.data.Form;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A family of moves that an open-ended decision accepts beyond those that it lists. Fill each blank of the pattern to
 * get a move's text. A move outside the blanks' bounds is never legal; one inside may still break a rule.
 *
 * @param kind of the moves
 * @param pattern such as {@code move {to}}, with each blank's name in braces
 * @param pieces the ids of the pieces that the moves concern
 */
public record Template(String kind, String pattern, Seq<String> pieces, Seq<Blank> blanks) {
    /** Its JSON. */
    public static final Form<Template> FORM = Form.object("Template", Template.class)
            .field("kind", Template::kind, Form.text())
            .field("pattern", Template::pattern, Form.text().help("A move's text, with each blank's name in braces."))
            .field("pieces", Template::pieces, Form.text().list())
            .field("blanks", Template::blanks, Blank.FORM.list());

    /** What may fill a blank. */
    public enum Takes {
        /** A whole number from {@code min} to {@code max}. */
        NUMBER,
        /** A point of the table within the {@code region}, written {@code x,y}. */
        POINT,
        /** One of the {@code values}; or any text, if there are none. */
        WORDS
    }

    /** A corner of a region, in the blank's unit. */
    public record Corner(double x, double y) {}

    /**
     * One blank of a pattern. Make it with {@link #number}, {@link #point} or {@link #words}.
     *
     * @param unit what a number counts, or what a point is measured in
     * @param region polygons, each a list of corners
     */
    public record Blank(
            String name, Takes takes, String unit, int min, int max, Seq<Seq<Corner>> region, Seq<String> values) {
        private static final Form<Blank> FORM = Form.object("Blank", Blank.class)
                .field("name", Blank::name, Form.text())
                .field("takes", Blank::takes, Form.constant(Takes.class))
                .fieldIfAny("unit", blank -> Option.when(blank.takes != Takes.WORDS, blank.unit), Form.text())
                .fieldIfAny(
                        "min", blank -> Option.when(blank.takes == Takes.NUMBER, blank.min), Form.whole("the blank's"))
                .fieldIfAny(
                        "max", blank -> Option.when(blank.takes == Takes.NUMBER, blank.max), Form.whole("the blank's"))
                .fieldIfAny(
                        "region",
                        blank -> Option.when(blank.takes == Takes.POINT, blank.region),
                        Form.number("the blank's")
                                .list()
                                .<Corner>of(corner -> Array.of(corner.x(), corner.y()))
                                .list()
                                .list()
                                .help("Polygons, each a list of [x, y]. The point is written x,y."))
                .fieldIfAny(
                        "values",
                        blank -> Option.when(blank.takes == Takes.WORDS, blank.values),
                        Form.text().list().help("Any text will do if this is empty."));

        /** A whole number within bounds, both included. */
        public static Blank number(String name, int min, int max, String unit) {
            return new Blank(name, Takes.NUMBER, unit, min, max, Array.empty(), Array.empty());
        }

        /** A point within any of some polygons. */
        public static Blank point(String name, Seq<Seq<Corner>> region, String unit) {
            return new Blank(name, Takes.POINT, unit, 0, 0, region, Array.empty());
        }

        /** One of some texts; any, if none is given. */
        public static Blank words(String name, Seq<String> values) {
            return new Blank(name, Takes.WORDS, "", 0, 0, Array.empty(), values);
        }
    }
}

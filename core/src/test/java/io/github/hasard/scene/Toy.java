package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.control.Option;

/** A game that gives only outlines and positions: three fields in a row, measured in squares. */
final class Toy {
    static final Figures UNIT = Figures.named("health", "dice");

    private Toy() {}

    static Scene scene() {
        return Scene.of(
                        "Three fields",
                        "north",
                        Array.of(
                                new Scene.Side("north", "The North", "blue", "disc", "2 points"),
                                new Scene.Side("south", "The South", "red", "tile", "")),
                        Array.of(field("west", 0), field("middle", 1), field("east", 2)),
                        Array.of(
                                unit("bows-1", "Long Bows 1", "north").withPlace(Option.some("west")),
                                unit("bows-2", "Long Bows 2", "north").withPlace(Option.some("west")),
                                unit("ogre", "Ogre", "south").withPlace(Option.some("east")),
                                unit("imp", "Imp", "south").withPresence(Piece.Presence.GONE)))
                .withTracks(Array.of(Scene.Track.of("round", "Round", 2).withMaximum(Option.some(5))))
                .withCards(Array.of(new Scene.Card("rain", "hand", 2, "Your hand", "Rain", "bows lose a die")));
    }

    static Action volley() {
        return Action.of("volley")
                .withAttackers(Array.of("bows-1"))
                .withDefenders(Array.of("ogre"))
                .withPlaces(Array.of("east"))
                .withDice(Array.of(
                        new Action.Cast("bows-1", "red", "kill"),
                        new Action.Cast("bows-1", "yellow", "push"),
                        new Action.Cast("south", "d6", "5")))
                .withFigures(Figures.named("hits-left", "shields").filled(1, 0));
    }

    private static Piece unit(String id, String name, String side) {
        return Piece.of(id, "unit", name)
                .withSide(Option.some(side))
                .withFigures(UNIT.filled(2, 4).upTo(3));
    }

    /** Its corners run anticlockwise, as a careless author's might. */
    private static Place field(String id, int x) {
        return Place.of(id, "field", "The " + id)
                .withOutline(Array.of(new Spot(x, 0), new Spot(x, 1), new Spot(x + 1, 1), new Spot(x + 1, 0)));
    }
}

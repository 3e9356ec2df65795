package io.github.hasard.scene;

import io.github.hasard.scene.Picture.Part;
import io.github.hasard.scene.Scene.Side;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;

/** A scene's sides, places and pieces by id, and the parts of a picture that stand for them. */
final class Lookup {
    private static final Side NOBODY = new Side("", "Others", "grey", "hexagon", "");

    private final Scene scene;
    private final Map<String, Side> sides = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, Piece> pieces = new HashMap<>();
    private final Map<String, String> titles = new HashMap<>();

    Lookup(Scene scene) {
        this.scene = scene;
        scene.sides().forEach(side -> sides.put(side.id(), side));
        scene.places().forEach(place -> places.put(place.id(), place));
        scene.pieces().forEach(piece -> pieces.put(piece.id(), piece));
    }

    Scene scene() {
        return scene;
    }

    /** For none, or one that the scene does not list, a grey side whose id is empty. */
    Side side(Option<String> id) {
        return id.isEmpty() ? NOBODY : sides.getOrDefault(id.get(), NOBODY);
    }

    Option<Place> place(String id) {
        return Option.of(places.get(id));
    }

    Option<Piece> piece(String id) {
        return Option.of(pieces.get(id));
    }

    Part part(Piece piece, Drawing drawing, Spot at) {
        String title = titles.computeIfAbsent(
                piece.id(), id -> title(piece.name(), piece.remark(), piece.text(), piece.figures()));
        return new Part(Picture.Role.PIECE, piece.id(), title, drawing, at);
    }

    static Part part(Place place, Drawing drawing, Spot at) {
        String title = title(place.name(), place.remark(), place.text(), place.figures());
        return new Part(Picture.Role.PLACE, place.id(), title, drawing, at);
    }

    static Part part(Drawing drawing, Spot at) {
        return new Part(Picture.Role.NONE, "", "", drawing, at);
    }

    /** The figures stand in for a text that the game has not written. */
    private static String title(String name, String remark, Seq<String> text, Figures figures) {
        String more = text.isEmpty() ? figures.toString() : String.join("\n", text);
        return name + (remark.isEmpty() ? "" : ": " + remark) + (more.isEmpty() ? "" : "\n" + more);
    }
}

package io.github.hasard.scene;

import io.github.hasard.data.Form;
import io.github.hasard.scene.Scene.Card;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Scene.Note;
import io.github.hasard.scene.Scene.Scale;
import io.github.hasard.scene.Scene.Side;
import io.github.hasard.scene.Scene.Track;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.math.BigDecimal;

/** A scene's JSON. A drawing that is empty is left out, and so is whatever a drawing's kind does not use. */
final class SceneForms {
    private record Figure(String key, int value, Option<Integer> maximum) {}

    private static final Form<Object> TEXT = Form.text();
    private static final Form<Number> COUNT = Form.whole("as its key or kind says");
    private static final Form<Double> LENGTH = Form.number("units of the scene").of(length -> rounded(length, 100));
    private static final Form<Spot> SPOT =
            LENGTH.list().<Spot>of(spot -> Array.of(spot.x(), spot.y())).help("[x, y], to the right and down.");

    private static final Form<Figures> FIGURES = Form.object("SceneFigure", Figure.class)
            .field("key", Figure::key, TEXT)
            .field("value", Figure::value, COUNT)
            .fieldIfAny("maximum", Figure::maximum, COUNT)
            .list()
            .of(all -> all.keys().zipWithIndex((key, i) -> new Figure(key, all.value(i), all.maximum(i))));

    private static final Form<Drawing> DRAWING = Form.object("SceneDrawing", Drawing.class)
            .field("kind", Drawing::kind, Form.constant(Drawing.Kind.class))
            .fieldIfAny("style", drawing -> unlessEmpty(drawing.style()), TEXT.help("Words of the palette."))
            .field("points", Drawing::points, SPOT.list())
            .fieldIfAny(
                    "size",
                    drawing -> Option.when(drawing.size() != 0, rounded(drawing.size(), 10_000)),
                    Form.number("units of the scene, or a group's scale"))
            .fieldIfAny(
                    "turn",
                    drawing -> Option.when(drawing.turn() != 0, rounded(drawing.turn(), 100)),
                    Form.number("degrees clockwise"))
            .fieldIfAny("text", drawing -> unlessEmpty(drawing.text()), TEXT)
            .fieldIfAny(
                    "parts",
                    drawing -> Option.when(drawing.kind() == Drawing.Kind.GROUP, drawing.parts()),
                    Form.lazy("SceneDrawing", () -> SceneForms.DRAWING).list());

    private static final Form<Side> SIDE = Form.object("SceneSide", Side.class)
            .field("id", Side::id, TEXT)
            .field("name", Side::name, TEXT)
            .field("colour", Side::colour, TEXT)
            .field("symbol", Side::symbol, TEXT)
            .field("headline", Side::headline, TEXT);

    private static final Form<Place> PLACE = Form.object("ScenePlace", Place.class)
            .field("id", Place::id, TEXT)
            .field("kind", Place::kind, TEXT)
            .field("name", Place::name, TEXT)
            .field("neighbours", Place::neighbours, TEXT.list())
            .field("figures", Place::figures, FIGURES)
            .field("tags", Place::tags, TEXT.list())
            .field("outline", Place::outline, SPOT.list())
            .field("centre", Place::centre, SPOT.orNull())
            .field("text", Place::text, TEXT.list())
            .field("remark", Place::remark, TEXT)
            .fieldIfAny("drawing", place -> unlessEmpty(place.drawing()), DRAWING);

    private static final Form<Piece> PIECE = Form.object("ScenePiece", Piece.class)
            .field("id", Piece::id, TEXT)
            .field("kind", Piece::kind, TEXT)
            .field("type", Piece::type, TEXT)
            .field("name", Piece::name, TEXT)
            .field("side", Piece::side, TEXT.orNull())
            .field("place", Piece::place, TEXT.orNull())
            .field("presence", Piece::presence, Form.constant(Piece.Presence.class))
            .field("figures", Piece::figures, FIGURES)
            .field("tags", Piece::tags, TEXT.list())
            .field("position", Piece::position, SPOT.orNull())
            .field("size", Piece::size, LENGTH.help("Its radius, or 0."))
            .field("text", Piece::text, TEXT.list().help("The lines of its card."))
            .field("remark", Piece::remark, TEXT)
            .field("listed", Piece::listed, Form.flag())
            .field("group", Piece::group, TEXT)
            .fieldIfAny("icon", piece -> unlessEmpty(piece.icon()), DRAWING)
            .fieldIfAny("drawing", piece -> unlessEmpty(piece.drawing()), DRAWING);

    private static final Form<Track> TRACK = Form.object("SceneTrack", Track.class)
            .field("id", Track::id, TEXT)
            .field("kind", Track::kind, TEXT)
            .field("side", Track::side, TEXT.orNull())
            .field("name", Track::name, TEXT)
            .field("value", Track::value, COUNT)
            .fieldIfAny("maximum", Track::maximum, COUNT)
            .field("listed", Track::listed, Form.flag())
            .field("group", Track::group, TEXT)
            .fieldIfAny("drawing", track -> unlessEmpty(track.drawing()), DRAWING);

    private static final Form<Card> CARD = Form.object("SceneCard", Card.class)
            .field("id", Card::id, TEXT)
            .field("kind", Card::kind, TEXT)
            .field("count", Card::count, Form.whole("cards"))
            .field("heading", Card::heading, TEXT)
            .field("name", Card::name, TEXT)
            .field("text", Card::text, TEXT);

    private static final Form<Action.Cast> CAST = Form.object("SceneDie", Action.Cast.class)
            .field("owner", Action.Cast::owner, TEXT)
            .field("die", Action.Cast::die, TEXT)
            .field("face", Action.Cast::face, TEXT);

    private static final Form<Action> ACTION = Form.object("SceneAction", Action.class)
            .field("kind", Action::kind, TEXT)
            .field("text", Action::text, TEXT)
            .field("attackers", Action::attackers, TEXT.list())
            .field("defenders", Action::defenders, TEXT.list())
            .field("places", Action::places, TEXT.list())
            .field("dice", Action::dice, CAST.list())
            .field("figures", Action::figures, FIGURES);

    private static final Form<Scale> SCALE = Form.object("SceneScale", Scale.class)
            .field("origin", Scale::origin, SPOT)
            .field("perInch", Scale::perInch, Form.number("units of the scene to an inch"))
            .help("Inches run east and north from the origin, which is the table's south-west corner.");

    private static final Form<Note> NOTE = Form.object("SceneNote", Note.class)
            .field("heading", Note::heading, TEXT)
            .field("lines", Note::lines, TEXT.list());

    private static final Form<Entry> ENTRY = Form.object("SceneEntry", Entry.class)
            .field("key", Entry::key, TEXT)
            .fieldIfAny("sample", entry -> unlessEmpty(entry.sample()), DRAWING)
            .field("meaning", Entry::meaning, TEXT);

    private SceneForms() {}

    static Form<Scene> scene() {
        return Form.object("Scene", Scene.class)
                .field("title", Scene::title, TEXT)
                .field("caption", Scene::caption, TEXT)
                .field("seat", Scene::seat, TEXT)
                .field("width", Scene::width, Form.whole("units of the scene"))
                .field("height", Scene::height, Form.whole("units of the scene"))
                .field("scale", Scene::scale, SCALE.orNull())
                .field("sides", Scene::sides, SIDE.list())
                .field("places", Scene::places, PLACE.list())
                .field("pieces", Scene::pieces, PIECE.list())
                .field("tracks", Scene::tracks, TRACK.list())
                .field("cards", Scene::cards, CARD.list())
                .field("action", Scene::action, ACTION.orNull())
                .field("tags", Scene::tags, TEXT.list())
                .field("vocabulary", Scene::vocabulary, TEXT.list())
                .field("notes", Scene::notes, NOTE.list())
                .field("legend", Scene::legend, ENTRY.list())
                .fieldIfAny("backdrop", scene -> unlessEmpty(scene.backdrop()), DRAWING)
                .fieldIfAny("overlay", scene -> unlessEmpty(scene.overlay()), DRAWING);
    }

    private static Number rounded(double value, int parts) {
        long whole = Math.round(value * parts);
        return whole % parts == 0 ? BigDecimal.valueOf(whole / parts) : BigDecimal.valueOf((double) whole / parts);
    }

    private static Option<String> unlessEmpty(String text) {
        return Option.when(!text.isEmpty(), text);
    }

    private static Option<Drawing> unlessEmpty(Drawing drawing) {
        return Option.when(!drawing.isEmpty(), drawing);
    }
}

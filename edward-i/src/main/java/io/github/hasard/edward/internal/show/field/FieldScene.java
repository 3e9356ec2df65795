package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.fighting.Attack;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.edward.internal.world.field.Profile;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The field as places and pieces, with no drawings. */
final class FieldScene {
    static final Figures UNIT = Figures.named(
            "figures",
            "stands",
            "disorder",
            "column",
            "row",
            "facing",
            "armour",
            "speed",
            "range",
            "heroes",
            "command",
            "points");
    private static final Figures GENERAL = Figures.named("quality", "orders", "bonus");
    private static final Figures SQUARE = Figures.named("column", "row", "cost");

    private static final Seq<String> VOCABULARY = UnitWords.TAGS
            .appendAll(Array.of(FieldFigures.Trait.values()).map(Names::of))
            .appendAll(Array.of(Phase.values()).map(FieldScene::tag))
            .appendAll(Array.of(Weather.values()).map(Names::of))
            .appendAll(Array.of("move", "retire", "charge", "hold", "defend", "recover")
                    .map(kind -> "order-" + kind))
            .append("camp")
            .append("middle");

    private static final Seq<Place> ENTRIES = Array.of(EntryPoint.values())
            .map(point -> Place.of(Names.of(point), "entry-point", Prose.capital(Names.words(point))));

    private FieldScene() {}

    static Scene of(FieldSight sight) {
        Field field = sight.world();
        Region region = field.battle().region();
        Seq<Place> places = field.land()
                .squares()
                .map(square -> place(field, square))
                .appendAll(ENTRIES)
                .append(Place.of(Names.of(region), "region", region.toString()));
        Seq<Piece> pieces = field.generals()
                .flatMap(general -> field.bodies()
                        .all()
                        .filter(body -> body.type().command() == general.index())
                        .map(body -> unit(field, body))
                        .prepend(general(field, general)));
        Seq<Scene.Side> sides = Array.of(Side.values())
                .map(side -> new Scene.Side(
                        id(side).get(),
                        Prose.capital(side),
                        colour(side),
                        side == Side.EDWARD ? "tile" : "disc",
                        field.loss(side) + "% lost"));
        return Scene.of("Edward I: a battle in " + region, sight.seat().name(), sides, places, pieces)
                .withTracks(Array.of(Side.values())
                        .flatMap(side -> tracks(field, side))
                        .prepend(Scene.Track.of("turn", "Turn", field.turn())
                                .withMaximum(Option.some(field.get(Figure.TURNS)))
                                .withListed(false)))
                .withCards(field.battle()
                        .card()
                        .toArray()
                        .map(card -> new Scene.Card(
                                card.toString(), "event", 1, "The event", Prose.capital(Words.card(card)), "")))
                .withAction(action(sight))
                .withTags(Array.of(tag(field.phase()), Names.of(field.weather())))
                .withVocabulary(VOCABULARY);
    }

    static String colour(Side side) {
        return side == Side.EDWARD ? "red" : "blue";
    }

    private static Option<String> id(Side side) {
        return Option.some(side.seat().side());
    }

    private static String tag(Phase phase) {
        return "phase-" + Names.of(phase);
    }

    private static Place place(Field field, Square square) {
        int at = Grid.at(square);
        Ground ground = field.land().ground(at);
        Seq<String> traits = ground == Ground.OPEN && field.figures().traits().of(ground) == 0
                ? Array.empty()
                : UnitWords.traits(field, ground);
        traits = field.isMiddle(square.row()) ? traits.append("middle") : traits;
        return Place.of(square.toString(), Names.of(ground), square.toString())
                .withNeighbours(Array.tabulate(4, way -> Grid.neighbour(at, way))
                        .filter(field.land()::has)
                        .map(next -> Grid.square(next).toString()))
                .withFigures(SQUARE.filled(
                        square.column(), square.row(), field.land().cost(at)))
                .withTags(
                        field.edward().camp() == at || field.opponent().camp() == at ? traits.append("camp") : traits);
    }

    private static Piece general(Field field, General general) {
        Option<Body> escort = Option.when(general.isOnField(), () -> field.body(general.escort()));
        boolean coming =
                field.bodies().all().exists(body -> body.type().command() == general.index() && !body.is(Body.GONE));
        Quality quality = general.quality();
        return Piece.of(
                general.id().label(),
                "general",
                "general",
                Prose.capital(general.id()),
                id(general.id().side()),
                escort.flatMap(Body::square).map(Square::toString),
                escort.isDefined() ? Piece.Presence.IN_PLAY : coming ? Piece.Presence.WAITING : Piece.Presence.GONE,
                GENERAL.filled(
                        quality.ordinal(),
                        field.figures().orders().of(quality),
                        field.figures().bonus().of(quality)),
                Array.empty());
    }

    private static Piece unit(Field field, Body body) {
        Profile type = body.type();
        return Piece.of(
                body.id().label(),
                "field-unit",
                body.id().troops(),
                body.id().toString(),
                id(body.side()),
                body.square().map(Square::toString),
                body.isOnField()
                        ? Piece.Presence.IN_PLAY
                        : body.isWaiting() ? Piece.Presence.WAITING : Piece.Presence.GONE,
                UNIT.filled(
                                body.figures(),
                                body.stands(),
                                body.disorder(),
                                Grid.column(body.at()),
                                Grid.row(body.at()),
                                body.facing().ordinal(),
                                type.armour(),
                                type.speed(),
                                Shooting.range(field, body),
                                field.heroes(body),
                                body.general().command() + 1,
                                type.cost())
                        .upTo(type.fullFigures(), body.mustered().stands(), field.get(Figure.ROUT_AT)),
                UnitWords.tags(field, body)
                        .appendAll(Option.of(field.host(body.side()).orderOf(body))
                                .map(order -> "order-" + FieldForms.kind(order))));
    }

    private static Seq<Scene.Track> tracks(Field field, Side side) {
        return Array.of(
                track(side, "loss", "Loss, in percent", field.loss(side)).withListed(false),
                track(side, "supply", "Supply", field.supply(side)),
                track(side, "blessings", "Blessings", field.blessings(side)));
    }

    private static Scene.Track track(Side side, String kind, String name, int value) {
        return Scene.Track.of(side.seat().name() + ":" + kind, kind, id(side), name, value);
    }

    private static Option<Action> action(FieldSight sight) {
        Field field = sight.world();
        return sight.attack()
                .map(attack -> Action.of(attack.manner() == Attack.Manner.BLOW ? "blow" : "volley")
                        .withText(attack.what(field) + ".")
                        .withAttackers(Array.of(field.body(attack.unit()).id().label()))
                        .withDefenders(Array.of(field.body(attack.target()).id().label()))
                        .withFigures(Figures.named("dice", "needs").filled(attack.dice(), attack.needs())))
                .orElse(sight.test()
                        .map(test -> Action.of("morale")
                                .withText(test.what(field) + " is tested.")
                                .withDefenders(
                                        Array.of(field.body(test.unit()).id().label()))
                                .withFigures(Figures.named("dice", "needs")
                                        .filled(1, test.needs(field, Modifiers.summed(field))))));
    }
}

package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.sequence.ChosenEvent;
import io.github.hasard.edward.internal.rules.sequence.EventPhase;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Transition;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * What the options of a fought battle come to.
 *
 * @param file the battle file, with whatever was left out filled in
 * @param world the armies, before the event
 * @param event the step that draws the card, or applies the chosen one
 * @param position the field as the players have set it, if they have
 */
public record BattleOptions(Json file, World world, Step<World> event, Option<Transition<Position<Field>>> position) {
    /** What a side may bring. A card may add a few units more. */
    public static final Limit UNITS = new Limit("An army on the field", 40, "units");

    private static final String DRAW = "draw";
    private static final String NONE = "none";

    private static final Setting<Option<Node>> FILE =
            Setting.file("battle", List.empty(), "a whole battle file, whose keys the other options replace");
    private static final Setting<Option<Node>> CARD = Setting.text(
                    "card", "the event: draw, none, or a card such as 3H or J")
            .showingDefault(DRAW);
    private static final Setting<Option<Node>> POSITION =
            Setting.file("position", List.empty(), "the ground, the units and the turn from which to start");

    public static final Seq<Setting<?>> SETTINGS = List.of(
            FILE,
            Settings.REGION,
            Settings.GARRISON,
            army(Side.EDWARD),
            army(Side.OPPONENT),
            Settings.REALM,
            CARD,
            POSITION);

    /** What is read here, before the battle file's own reader is given the rest. */
    private record Gathered(Json file, Step<World> event, Option<Json> position) {}

    /** Reads the options, or throws a {@code DataException} with all that is wrong with them. */
    public static BattleOptions read(Json options, Figures figures, FieldFigures field) {
        Gathered gathered = options.decode(node -> gather(node, figures, field));
        World world = BattleReader.read(gathered.file(), figures);
        return new BattleOptions(
                gathered.file(),
                world,
                gathered.event(),
                gathered.position().map(json -> FieldPosition.read(json, world, field)));
    }

    private static Setting<Option<Node>> army(Side side) {
        return Setting.file(
                Names.of(side), List.empty(), side + "'s order of battle, unless you give the points of a usual one");
    }

    private static Gathered gather(Node node, Figures figures, FieldFigures field) {
        Option<Node> whole = FILE.read(node);
        whole.forEach(Node::abandon);
        Function<String, Option<Node>> given = key -> node.find(key).orElse(whole.flatMap(battle -> battle.find(key)));
        Option<Node> position = given.apply(POSITION.key());
        Option<Node> named = given.apply(CARD.key());
        String name = named.flatMap(BattleOptions::cardName).getOrElse(position.isDefined() ? NONE : DRAW);
        Seq<Card> cards = Card.PACK.filter(
                card -> card.toString().equals(name) || card.event().equals(name));
        Region region = given.apply(Settings.REGION.key())
                .map(each -> each.constant(Region.class))
                .getOrElse(cards.singleOption()
                        .filter(card -> card.rank().isNumbered())
                        .map(Card::suit)
                        .getOrElse(Region.SCOTLAND));
        Option<Card> chosen = cards.find(card -> card.suit() == region).orElse(cards.headOption());
        for (Node card : named) {
            chosen.forEach(it -> card.require(
                    it.appliesIn(region), it + " is a card for " + it.suit() + ", not for " + region + "."));
            card.require(
                    position.isEmpty() || name.equals(NONE),
                    "A position takes no card: write what the card did into it.");
        }

        Json file = whole.map(Node::json)
                .filter(Json::isObject)
                .getOrElse(Json.object())
                .without(CARD.key())
                .without(POSITION.key());
        file = replaced(file, Settings.REGION.key(), region);
        for (Setting<?> setting : List.<Setting<?>>of(Settings.GARRISON, Settings.REALM)) {
            for (Node value : node.find(setting.key())) {
                file = replaced(file, setting.key(), value.json());
            }
        }
        boolean usual =
                !given.apply(Names.of(Side.EDWARD)).exists(army -> army.json().isObject());
        if (usual
                && given.apply(Settings.GARRISON.key()).isEmpty()
                && given.apply(Settings.REALM.key()).isEmpty()) {
            file = replaced(file, Settings.GARRISON.key(), figures.money().smallGarrison());
        }
        for (Side side : Side.values()) {
            Option<Node> army = given.apply(Names.of(side));
            file = replaced(
                    file,
                    Names.of(side),
                    army.isEmpty() && position.isDefined()
                            ? Army.of(0, UsualArmies.commands(side, region).head())
                            : army(figures, field, army, side, region));
        }
        return new Gathered(
                file, name.equals(DRAW) ? new EventPhase() : new ChosenEvent(chosen), position.map(Node::json));
    }

    private static Json replaced(Json file, String key, Object value) {
        return file.without(key).with(key, value);
    }

    private static Option<String> cardName(Node node) {
        Seq<String> names = Card.PACK
                .map(Card::event)
                .appendAll(Card.PACK.map(Card::toString))
                .distinct()
                .prepend(NONE)
                .prepend(DRAW);
        return node.oneOf("card", names, name -> name);
    }

    private static Json army(Figures figures, FieldFigures field, Option<Node> given, Side side, Region region) {
        if (given.exists(node -> node.json().isObject())) {
            Node own = given.get();
            UNITS.check(
                    own,
                    own.json()
                            .get("commands")
                            .toList()
                            .flatMap(Json::items)
                            .flatMap(command -> command.get("units"))
                            .flatMap(Json::items)
                            .size());
            return own.json();
        }
        int points = given.map(node -> node.whole(1, Figure.EDWARD.max()))
                .getOrElse(
                        side == Side.EDWARD
                                ? field.get(Figure.EDWARD)
                                : field.usualEnemy().of(region));
        Army army = UsualArmies.of(figures, side, region, points);
        given.forEach(node -> UNITS.check(node, army.units().size()));
        return army.toJson();
    }
}

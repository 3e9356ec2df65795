package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Modifier.Reason;
import io.github.hasard.edward.internal.world.field.ByConstant;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.FieldFigures.Arm;
import io.github.hasard.edward.internal.world.field.FieldFigures.Missile;
import io.github.hasard.edward.internal.world.field.Figure;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;

/** Reads and checks the battle's own figures, which lie under one key of the data. */
public final class FieldReader {
    private static final String KEY = "field";
    private static final Data BUNDLED = Data.bundled(FieldReader.class, "/META-INF/hasard/edward-i/field.json");

    /** The modifiers whose size comes from another table, or from the fight. */
    private static final Seq<Reason> WORKED_OUT =
            Array.of(Reason.AIM, Reason.SKILL, Reason.GENERAL, Reason.LOSING, Reason.HOUSE_RULE);

    private static final Limit SCENERY = new Limit("A region", 10, "pieces of scenery");
    private static final Limit WORDS = new Limit("A list of weapons", 50, "entries");

    private FieldReader() {}

    /** Some data, with the battle's bundled figures too. */
    public static Data addTo(Data data) {
        return new Data(data.json().with(KEY, BUNDLED.json().get(KEY).get()));
    }

    /** Some data, less the battle's figures. */
    public static Data without(Data data) {
        return new Data(data.json().without(KEY));
    }

    /** The battle's figures in some data, or a {@code DataException} with all that is wrong with them. */
    public static FieldFigures read(Data data) {
        return data.json().decode(root -> {
            root.abandon();
            Node node = root.get(KEY);
            Node ground = node.get("ground");
            return new FieldFigures(
                    new ByConstant<>(
                            Figure.class,
                            figure -> number(node.get(figure.entry()).get(key(figure)), figure.min(), figure.max())),
                    new ByConstant<>(
                            Reason.class,
                            reason -> WORKED_OUT.contains(reason)
                                    ? 0
                                    : number(node.get("modifiers").get(Names.of(reason)), -10, 10)),
                    new ByConstant<>(
                            Ground.class,
                            each -> ground.get(Names.of(each)).get("cost").whole(1, 8)),
                    new ByConstant<>(
                            Ground.class, each -> ground.get(Names.of(each)).or("is", 0, FieldReader::traits)),
                    Array.of(Region.values())
                            .toLinkedMap(
                                    region -> region,
                                    region -> SCENERY.list(
                                            node.get("scenery").get(Names.of(region)),
                                            each -> each.constant(Ground.class))),
                    table(Region.class, node.get("usualPoints"), 1, Figure.EDWARD.max()),
                    table(Protection.class, node.get("armour"), 1, 20),
                    table(Protection.class, node.get("speed"), 1, 8),
                    table(Morale.class, node.get("pass"), 1, 20),
                    table(Morale.class, node.get("skill"), -10, 10),
                    table(Quality.class, node.get("orders"), 1, 100),
                    table(Quality.class, node.get("bonus"), -10, 10),
                    WORDS.list(node.get("missiles").get("list"), FieldReader::missile),
                    Array.of(Arm.values())
                            .toLinkedMap(
                                    arm -> arm,
                                    arm -> WORDS.list(node.get("arms").get(Names.of(arm)), FieldReader::word)));
        });
    }

    /** {@code FAR_ORDER} is {@code farOrder}. */
    private static String key(Figure figure) {
        Seq<String> words = Array.of(Names.of(figure).split("-", -1));
        return words.head() + words.tail().map(Prose::capital).mkString();
    }

    /** A number, which is an object with a {@code value} when it has a source of its own. */
    private static int number(Node node, int min, int max) {
        return (node.json().isObject() ? node.get("value") : node).whole(min, max);
    }

    private static <E extends Enum<E>> ByConstant<E> table(Class<E> type, Node node, int min, int max) {
        return new ByConstant<>(type, constant -> number(node.get(Names.of(constant)), min, max));
    }

    private static int traits(Node node) {
        return node.list(each -> each.constant(FieldFigures.Trait.class))
                .foldLeft(0, (bits, trait) -> bits | trait.bit());
    }

    private static Missile missile(Node node) {
        return new Missile(
                word(node.get("word")),
                node.get("range").whole(1, 50),
                node.get("aim").whole(-10, 10),
                node.get("archers").flag());
    }

    private static String word(Node node) {
        return node.line().toLowerCase(Locale.ROOT);
    }
}

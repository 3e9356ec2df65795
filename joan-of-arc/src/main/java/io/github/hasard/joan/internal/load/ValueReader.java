package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Collection;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads the small values that many kinds of data entry share. */
public final class ValueReader {

    public static final int MOST_TOKENS = 99;

    private ValueReader() {}

    /** The amounts that an object names, such as {@code "xp": 2}. */
    public static Purse purse(Node node) {
        return Array.of(Resource.values())
                .foldLeft(
                        Purse.empty(),
                        (purse, kind) -> purse.with(node.or(Names.of(kind), 0, n -> amount(n, kind)), kind));
    }

    static int amount(Node node, Resource kind) {
        return node.whole(0, kind == Resource.REROLL ? 1 : MOST_TOKENS);
    }

    /** Amounts to be paid, which cannot include cards. */
    public static Purse price(Node node) {
        Purse price = purse(node);
        node.require(price.get(Resource.CARDS) == 0, "Legend cards cannot be part of a price.");
        return price;
    }

    /** The price of something that can be bought again and again, which must cost something or a turn might never end. */
    public static Purse fee(Node node) {
        Purse fee = price(node);
        node.require(!fee.isEmpty(), "This must cost something.");
        return fee;
    }

    /** The price under a key; nothing if it is absent. */
    public static Purse price(Node node, String key) {
        return node.or(key, Purse.empty(), ValueReader::price);
    }

    /** The dice under a key; none if it is absent. */
    public static CombatDice dice(Node node, String key) {
        return node.or(key, CombatDice.NONE, ValueReader::dice);
    }

    /** A handful, by its initials. */
    public static CombatDice dice(Node node) {
        try {
            CombatDice dice = CombatDice.parse(node.text());
            Limits.HANDFUL.check(node, dice.size());
            return dice;
        } catch (IllegalArgumentException e) {
            node.problem(String.valueOf(e.getMessage()));
            return CombatDice.NONE;
        }
    }

    /** A short list. */
    public static <T> Seq<T> list(Node node, Function<Node, T> reader) {
        return Limits.LIST.on(node).list(reader);
    }

    /** The word that says what kind of thing an object is. If it is unknown, the other keys cannot be judged. */
    public static <E extends Enum<E>> Option<E> rule(Node node, Class<E> type) {
        return node.get("rule")
                .oneOf("rule", List.of(type.getEnumConstants()), Names::of)
                .onEmpty(node::abandon);
    }

    /** A label of the user's own, spelt as it was when first met. */
    public static String label(Node node, Collection<String> met) {
        String typed = node.line();
        return Names.find(typed, met, label -> label)
                .onEmpty(() -> met.add(typed))
                .getOrElse(typed);
    }

    /** One of some names, as they spell it. */
    public static String name(Node node, String what, Iterable<String> names) {
        return node.oneOf(what, names, name -> name).getOrElse("?");
    }

    public static <E extends Enum<E>> Seq<E> constants(Node node, Class<E> type) {
        return list(node, item -> item.constant(type));
    }

    /** French or English. */
    public static Side side(Node node) {
        return node.oneOf("side", List.of(Side.FRENCH, Side.ENGLISH), Names::of).getOrElse(Side.FRENCH);
    }

    /** An object as a table whose keys are typed in moves. */
    public static <T> Map<String, T> table(Node node, BiFunction<String, Node, T> reader) {
        return node.map((key, entry) -> {
            entry.require(Words.isName(key), Words.notAName(key));
            return reader.apply(key, entry);
        });
    }
}

package io.github.hasard.joan.text;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/** Names as moves and sentences spell them. */
public final class Words {

    private static final List<String> SMALL = List.of("a", "an", "and", "for", "in", "of", "on", "the", "to");

    private Words() {}

    /** A constant as a sentence spells it: {@code Delayed Rally}. */
    public static String title(Enum<?> constant) {
        return title(Names.of(constant));
    }

    /** A key as a sentence spells it. */
    public static String title(String key) {
        return List.of(key.split("-", -1))
                .reject(String::isEmpty)
                .zipWithIndex((word, i) -> i > 0 && SMALL.contains(word) ? word : Prose.capital(word))
                .mkString(" ");
    }

    /** A seat in mid-sentence: {@code the French player} or, with four players, {@code French player 3}. */
    public static String player(Seat seat) {
        String side = Prose.capital(seat.side());
        return seat.name().equals(seat.side()) ? "the " + side + " player" : side + " player " + (seat.index() + 1);
    }

    /** A seat at the start of a sentence. */
    public static String subject(Seat seat) {
        return Prose.capital(player(seat));
    }

    /** Such as "a, b and c". */
    public static String list(Seq<?> items) {
        return items.size() < 2 ? items.mkString() : items.init().mkString(", ") + " and " + items.last();
    }

    /** Such as "2 XP and 1 Legend token". */
    public static String amount(Purse purse) {
        return purse.isEmpty() ? "nothing" : list(purse.held().map(kind -> kind.text(purse.get(kind))));
    }

    /** How a game ended, to follow "The French win". */
    public static String ending(String how) {
        return (how.equals("rescuers-destroyed") ? "with the " : "after the ") + how.replace('-', ' ');
    }

    /** Whether a key can stand as one word of a move. */
    public static boolean isName(String key) {
        return key.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*");
    }

    public static String notAName(String key) {
        return Names.quote(key) + " cannot be typed in a move. Use letters, digits, dots and hyphens.";
    }

    /** A name without what typing may leave out, for finding two that a player could not tell apart. */
    public static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    /** Such as "R in attack and B in defence". */
    public static String dice(CombatDice attack, CombatDice defence) {
        return (attack.isEmpty() ? "" : attack + " in attack")
                + (attack.isEmpty() || defence.isEmpty() ? "" : " and ")
                + (defence.isEmpty() ? "" : defence + " in defence");
    }
}

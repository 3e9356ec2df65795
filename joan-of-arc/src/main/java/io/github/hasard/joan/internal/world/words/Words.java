package io.github.hasard.joan.internal.world.words;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names as moves and sentences spell them. */
public final class Words {

    private static final List<String> SMALL = List.of("a", "an", "and", "for", "in", "of", "on", "the", "to");

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*");

    private Words() {}

    /** A constant as a sentence spells it: {@code Delayed Rally}. */
    public static String title(Enum<?> constant) {
        return title(Names.of(constant));
    }

    /** A key as a sentence spells it. */
    public static String title(String key) {
        if (key.indexOf('-') < 0 && key.indexOf('_') < 0 && !key.isEmpty()) {
            return Prose.capital(key);
        }
        List<String> words = List.of(key.replace('_', '-').split("-", -1)).reject(String::isEmpty);
        return words.zipWithIndex(
                        (word, i) -> i > 0 && i < words.size() - 1 && SMALL.contains(word) ? word : Prose.capital(word))
                .mkString(" ");
    }

    /** An area as a sentence spells it: {@code House 2}. Typed in a move, this names it too. */
    public static String place(Area area) {
        return place(area.name());
    }

    /** The name of an area or a Protagonist, left as it is if it has its own capital. */
    public static String place(String name) {
        return !name.isEmpty() && Character.isUpperCase(name.charAt(0)) ? name : title(name);
    }

    /** What a token shows. */
    public static String face(String face) {
        return switch (face) {
            case "joan" -> "Joan of Arc";
            case "sergeants" -> "Sergeants-at-Arms";
            case "king" -> "the King";
            case "blind" -> "one drawn blind";
            default -> title(face);
        };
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
        return NAME.matcher(key).matches();
    }

    public static String notAName(String key) {
        return Names.quote(key) + " cannot be typed in a move. Use letters, digits, dots and hyphens.";
    }

    /** A name without what typing may leave out, for finding two that a player could not tell apart. */
    public static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    /** Such as "red Kill". */
    public static String pip(Pip pip) {
        return Names.of(pip.die()) + " " + pip.face();
    }

    /** Such as "2 red dice and a white die". */
    public static String dice(CombatDice dice) {
        return dice.isEmpty()
                ? "no dice"
                : list(List.of(CombatDie.values())
                        .filter(colour -> dice.count(colour) > 0)
                        .map(colour -> dice.count(colour) == 1
                                ? "a " + Names.of(colour) + " die"
                                : dice.count(colour) + " " + Names.of(colour) + " dice"));
    }

    /** Such as "a red die in attack and a black die in defence". */
    public static String dice(CombatDice attack, CombatDice defence) {
        return (attack.isEmpty() ? "" : dice(attack) + " in attack")
                + (attack.isEmpty() || defence.isEmpty() ? "" : " and ")
                + (defence.isEmpty() ? "" : dice(defence) + " in defence");
    }

    /** Who fights whom, and what the Doom die is rolled for, in sentences; none if nothing is being resolved. */
    public static Seq<String> underWay(BattleView view) {
        return view.action()
                .map(it -> list(it.attackers()) + (it.shot() ? " shooting at " : " attacking ") + list(it.defenders())
                        + " in " + place(it.target()) + ".")
                .toList()
                .appendAll(view.doomDie().map(RoundEvent.DoomRolled::text));
    }

    /** Whom a card commands, such as "2 troops within 1 hex". */
    public static String command(Card.Command command) {
        return Prose.count(command.units(), command.cavalryOnly() ? "cavalry troop" : "troop")
                + (command.range() == 0
                        ? " in its own or an adjacent area"
                        : " within " + Prose.count(command.range(), "hex", "hexes"));
    }

    /** A short phrase as a stable key: "the Bear" is {@code bear}. */
    public static String key(String phrase) {
        return phrase.toLowerCase(Locale.ROOT).replaceFirst("^(the|an?) ", "").replace(' ', '-');
    }

    /** Such as "Rally or Delayed Rally". */
    public static String either(Seq<? extends Enum<?>> faces) {
        return or(faces.map(Words::title), "no face");
    }

    /** Such as "Church, House 1 or Ruins". */
    public static String anyOf(Seq<Area> areas) {
        return or(areas.map(Words::place), "no area");
    }

    /** Such as "a, b or c". */
    public static String or(Seq<String> words, String none) {
        return words.isEmpty()
                ? none
                : words.size() == 1 ? words.head() : words.init().mkString(", ") + " or " + words.last();
    }
}

package io.github.hasard.pictures.joan;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Units, each drawn about its centre with a radius of {@link #RADIUS}. */
final class Counters {
    static final int RADIUS = 20;

    private Counters() {}

    static String colour(Side side) {
        return switch (side) {
            case FRENCH -> "blue";
            case ENGLISH -> "red";
            case NEUTRAL -> "grey";
        };
    }

    /** A character is a shield with a name, and any other unit a disc with its weapon and its name or initials. */
    static Ink unit(Unit unit, boolean toAct) {
        var ink = new Ink();
        if (toAct) {
            ink.circle(0, 0, RADIUS + 4, "glow");
        }
        String colour = colour(unit.side());
        if (unit.status() == Status.HIDDEN) {
            ink.circle(0, 0, RADIUS - 1, "hollow dashed " + colour)
                    .symbol(weapon(unit.card()), 0, -6, 18, colour)
                    .text(0, 14, 12, "mid bold " + colour, initials(unit));
        } else if (unit.card().kind() == Kind.CHARACTER) {
            shield(ink, unit, colour);
        } else if (!Character.isDigit(unit.id().name().charAt(unit.id().name().length() - 1))) {
            ink.circle(0, 0, RADIUS - 0.5, "counter " + colour).symbol(weapon(unit.card()), 0, -5, 17, "white");
            ribbon(ink, unit, colour, 4);
        } else {
            ink.circle(1, 2, RADIUS, "shadow")
                    .circle(0, 0, RADIUS - 0.5, "counter " + colour)
                    .symbol(weapon(unit.card()), 0, -6, 19, "white")
                    .text(0, 14.5, 12, "mid bold white", initials(unit));
        }
        if (unit.status().isDisrupted()) {
            ink.circle(0, 0, RADIUS + 1, "solid white dim").symbol("slain", 0, 0, 30, "dark dim");
        } else if (unit.status() == Status.CAPTIVE) {
            ink.symbol("rings", -12, -14, 18, "dark");
        }
        if (unit.wounds() > 0) {
            ink.inset(wounds(unit.wounds()), 17, -9, 1);
        }
        return ink.titled(describe(unit));
    }

    /** A unit's counter without its lettering, for a list. */
    static Ink badge(Card card, Side side) {
        return card.kind() == Kind.CHARACTER
                ? new Ink().symbol("shield", 0, 0, 19, colour(side)).symbol(device(side), 0, 0, 12, "white")
                : new Ink().circle(0, 0, 10, "solid " + colour(side)).symbol(weapon(card), 0, 0, 13, "white");
    }

    static Ink wounds(int wounds) {
        return new Ink()
                .symbol("drop", 0, -1, 24, "white")
                .symbol("drop", 0, -1, 20, "red")
                .text(0, 6, 11, "mid bold white", String.valueOf(wounds));
    }

    static String describe(Unit unit) {
        Card card = unit.card();
        return unit.id().title() + card.level().map(level -> ", level " + level).getOrElse("") + ": "
                + Names.words(unit.status())
                + unit.area().map(area -> " in " + area).getOrElse("") + ", health "
                + unit.health() + " of " + card.health();
    }

    private static void shield(Ink ink, Unit unit, String colour) {
        ink.symbol("shield", 0, 0, 43, "gold")
                .symbol("shield", 0, 0, 37, colour)
                .symbol(unit.card().arm() == Arm.CAVALRY ? "horse" : device(unit.side()), 0, -8.5, 16, "white");
        ribbon(ink, unit, colour, 0.5);
    }

    private static void ribbon(Ink ink, Unit unit, String colour, double top) {
        int size = Lettering.width(shortName(unit), 12) > 42 ? 9 : 12;
        String name = Lettering.clipped(shortName(unit), size, 60);
        double half = Math.max(RADIUS - 2, Lettering.width(name, size) / 2 + 2);
        ink.rect(-half, top, 2 * half, 13, "hollow " + colour).text(0, top + 10.5, size, "mid dark", name);
    }

    private static String device(Side side) {
        return side == Side.FRENCH ? "lily" : side == Side.ENGLISH ? "cross" : "person";
    }

    /** The name that moves use, which is shorter than a title. */
    private static String shortName(Unit unit) {
        Seq<String> words = Array.of(unit.id().name().split("-", -1));
        return words.map(word -> Array.of(unit.id().title().split("[ '’]", -1))
                        .find(titled -> Names.same(titled, word))
                        .getOrElse(Prose.capital(word)))
                .mkString(" ");
    }

    private static String initials(Unit unit) {
        Seq<String> words = Array.of(unit.id().name().split("-", -1)).reject(String::isEmpty);
        Seq<String> named = words.reject(word -> word.matches("\\d+")).take(2);
        int letters = named.size() == 1 ? 2 : 1;
        return named.map(word -> Prose.capital(word.substring(0, Math.min(letters, word.length()))))
                        .mkString()
                + words.filter(word -> word.matches("\\d+")).mkString();
    }

    private static String weapon(Card card) {
        String key = card.key();
        if (card.arm() == Arm.CAVALRY) {
            return "horse";
        } else if (card.kind() == Kind.CIVILIAN) {
            return "person";
        } else if (card.shot().isDefined()) {
            return key.contains("crossbow") ? "crossbow" : "bow";
        } else if (key.contains("pike") || key.contains("halberd")) {
            return "pike";
        }
        return key.contains("pavis") ? "pavise" : key.contains("peasant") ? "fork" : "sword";
    }
}

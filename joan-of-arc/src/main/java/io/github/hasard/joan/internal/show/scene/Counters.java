package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Units, each drawn about its centre with a radius of {@link #RADIUS}. A side has a shape as well as a colour. */
final class Counters {
    static final int RADIUS = 20;

    private Counters() {}

    static Scene.Side side(Side side, String headline) {
        return new Scene.Side(Names.of(side), side.adjective(), colour(side), shape(side), headline);
    }

    static String colour(Side side) {
        return switch (side) {
            case FRENCH -> "blue";
            case ENGLISH -> "red";
            case NEUTRAL -> "grey";
        };
    }

    static String shape(Side side) {
        return side == Side.FRENCH ? "disc" : side == Side.ENGLISH ? "tile" : "hexagon";
    }

    static String device(Side side) {
        return side == Side.FRENCH ? "lily" : side == Side.ENGLISH ? "cross" : "person";
    }

    /** A character is a shield with a name, and any other unit a counter with its weapon and its name or initials. */
    static Drawing unit(Unit unit, boolean toAct) {
        var ink = new Ink();
        String colour = colour(unit.side());
        String shape = shape(unit.side());
        String name = unit.id().name();
        if (toAct) {
            ink.symbol(shape, 0, 0, 2 * RADIUS + 8, "glow fine");
        }
        if (unit.status() == Status.HIDDEN) {
            ink.symbol(shape, 0, 0, 2 * RADIUS - 2, "hollow fine dotted " + colour)
                    .symbol(weapon(unit.card()), 0, -6, 18, colour)
                    .text(0, 14, 12, "mid bold " + colour, initials(name));
        } else if (unit.card().kind() == Kind.CHARACTER) {
            shield(ink, unit, colour);
        } else if (!Character.isDigit(name.charAt(name.length() - 1))) {
            ink.symbol(shape, 0, 0, 2 * RADIUS - 1, "chip " + colour).symbol(weapon(unit.card()), 0, -5, 17, "white");
            ribbon(ink, unit, colour, 4);
        } else {
            ink.symbol(shape, 1, 2, 2 * RADIUS, "shadow")
                    .symbol(shape, 0, 0, 2 * RADIUS - 1, "chip " + colour)
                    .symbol(weapon(unit.card()), 0, -6, 19, "white")
                    .text(0, 14.5, 12, "mid bold white", initials(name));
        }
        if (unit.status().isDisrupted()) {
            ink.symbol(shape, 0, 0, 2 * RADIUS + 2, "white dim").symbol("slain", 0, 0, 30, "dark dim");
        } else if (unit.status() == Status.CAPTIVE) {
            ink.symbol("rings", -12, -14, 18, "dark");
        }
        if (unit.wounds() > 0) {
            ink.inset(wounds(unit.wounds()), 17, -9, 1);
        }
        return ink.drawing();
    }

    /** A unit's counter without its lettering, for a list. */
    static Drawing badge(Card card, Side side) {
        boolean character = card.kind() == Kind.CHARACTER;
        return new Ink()
                .symbol(character ? "shield" : shape(side), 0, 0, character ? 19 : 20, colour(side))
                .symbol(character ? device(side) : weapon(card), 0, 0, character ? 12 : 13, "white")
                .drawing();
    }

    static Drawing wounds(int wounds) {
        return new Ink()
                .symbol("drop", 0, -1, 24, "white")
                .symbol("drop", 0, -1, 20, "red")
                .text(0, 6, 11, "mid bold white", String.valueOf(wounds))
                .drawing();
    }

    private static void shield(Ink ink, Unit unit, String colour) {
        ink.symbol("shield", 0, 0, 43, "gold").symbol("shield", 0, 0, 37, colour);
        if (unit.card().arm() == Arm.CAVALRY) {
            ink.symbol("horse", -7, -8.5, 15, "white").symbol(device(unit.side()), 8, -8.5, 13, "white");
        } else {
            ink.symbol(device(unit.side()), 0, -8.5, 16, "white");
        }
        ribbon(ink, unit, colour, 0.5);
    }

    private static void ribbon(Ink ink, Unit unit, String colour, double top) {
        String whole = shortName(unit);
        int size = Lettering.width(whole, 12) > 42 ? 9 : 12;
        String name = Lettering.clipped(whole, size, 60);
        double half = Math.max(RADIUS - 2, Lettering.width(name, size) / 2 + 2);
        ink.rect(-half, top, 2 * half, 13, "hollow " + colour).text(0, top + 10.5, size, "mid dark", name);
    }

    /** The name that moves use, which is shorter than a title. */
    private static String shortName(Unit unit) {
        Seq<String> titled =
                Array.of(unit.id().title().replace('\'', ' ').replace('’', ' ').split(" ", -1));
        return Array.of(unit.id().name().split("-", -1))
                .map(word -> titled.find(other -> Names.same(other, word)).getOrElse(Prose.capital(word)))
                .mkString(" ");
    }

    private static String initials(String name) {
        var parted = Array.of(name.split("-", -1))
                .reject(String::isEmpty)
                .partition(word -> word.chars().allMatch(Character::isDigit));
        Seq<String> named = parted._2.take(2);
        int letters = named.size() == 1 ? 2 : 1;
        return named.map(word -> Prose.capital(word.substring(0, Math.min(letters, word.length()))))
                        .mkString()
                + parted._1.mkString();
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

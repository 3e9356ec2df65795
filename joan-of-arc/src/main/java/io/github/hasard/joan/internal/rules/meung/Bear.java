package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.house.Effects;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.house.Tabletop;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * A unit that moves or is pushed into a forest or onto a hill rolls the Doom die, and the Bear may attack it. It uses the
 * exported API alone.
 *
 * @param card the key of the card whose attack dice it throws
 * @param blank what its Blanks count as
 * @param safe the Doom faces on which it stays away
 */
public record Bear(String card, Face blank, Seq<Doom> safe) implements JoanOfArcRule {
    /** Counts its attacks in this action, and begins the key of each. It strikes each once, so a chain of pushes ends. */
    private static final String MAULED = "the Bear has mauled";

    /** A forest, or an area with a tree or a rock. */
    public static boolean haunts(Area area) {
        return area.terrain() == Terrain.FOREST
                || area.scenery().indexOf(Scenery.TREE) >= 0
                || area.scenery().indexOf(Scenery.ROCK) >= 0;
    }

    @Override
    public String id() {
        return "bear";
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(
                Hook.on(
                        Moments.Entered.class,
                        "A unit that moves or is pushed into a forest, or an area with a tree or a rock, rolls the Doom die, and the Bear attacks it"
                                + (safe.isEmpty()
                                        ? "."
                                        : safe.map(Names::words).mkString(" unless the die shows ", " or ", ".")),
                        this::prowl),
                Hook.on(
                        Moments.ActionEnds.class,
                        "It attacks one unit in one area once in an action.",
                        (field, now) -> field.counter(MAULED) == 0 ? Effect.nothing() : Effects.reset(MAULED)));
    }

    private Effect<Tabletop> prowl(Tabletop field, Moments.Entered now) {
        UnitId unit = now.unit();
        if (!now.motion().travels()
                || !haunts(now.to())
                || (field.counter(MAULED) > 0 && field.counter(key(unit, now.to())) > 0)) {
            return Effect.nothing();
        }
        Seat roller = Side.of(now.mover()) == field.unit(unit).side() ? now.mover() : field.keeper(unit);
        return Effects.doom(roller, "the Bear", safe, Effect.nothing(), new Pounce(this, unit));
    }

    private static String key(UnitId unit, Area area) {
        return MAULED + " " + unit.name() + " in " + area.name();
    }

    private record Pounce(Bear bear, UnitId unit) implements Effect<Tabletop> {
        @Override
        public Tabletop run(Tabletop field, Flow<Tabletop> flow) {
            for (Area area : field.unit(unit).area()) {
                flow.then(Effects.count(MAULED, 1));
                flow.then(Effects.count(key(unit, area), 1));
            }
            flow.then(Effects.maul(unit, "bear", bear.card(), bear.blank()));
            return field;
        }

        @Override
        public String describe() {
            return "the Bear attacks " + unit;
        }
    }
}

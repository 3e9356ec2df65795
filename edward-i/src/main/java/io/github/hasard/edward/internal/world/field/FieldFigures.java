package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Modifier;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * The battle's data, read and checked.
 *
 * @param costs of entering each ground
 * @param traits of each ground, as {@link Trait#bit bits}
 * @param usualEnemy the points of the opponent's army, when the players give none
 * @param arms the words in a troop type's weapons that give it each arm
 */
public record FieldFigures(
        ByConstant<Figure> numbers,
        ByConstant<Modifier.Reason> modifiers,
        ByConstant<Ground> costs,
        ByConstant<Ground> traits,
        Map<Region, Seq<Ground>> scenery,
        ByConstant<Region> usualEnemy,
        ByConstant<Protection> armour,
        ByConstant<Protection> speed,
        ByConstant<Morale> pass,
        ByConstant<Morale> skill,
        ByConstant<Quality> orders,
        ByConstant<Quality> bonus,
        Seq<Missile> missiles,
        Map<Arm, Seq<String>> arms) {

    /** What ground can do. */
    public enum Trait {
        HIGH,
        STRONG,
        COVER,
        ROUGH,
        TREACHEROUS;

        public int bit() {
            return 1 << ordinal();
        }
    }

    /** The weapons that count in the rules, missiles aside. */
    public enum Arm {
        PIKES,
        LANCE,
        AXE,
        PAVISE
    }

    /**
     * A weapon that shoots.
     *
     * @param archers whether its users draw on supply, and fight badly hand to hand
     */
    public record Missile(String word, int range, int aim, boolean archers) {
        public static final Missile NONE = new Missile("", 0, 0, false);
    }

    public int get(Figure figure) {
        return numbers.of(figure);
    }

    /** A card's distance in squares, rounded up. */
    public int squares(int inches) {
        int each = get(Figure.INCHES_PER_SQUARE);
        return (inches + each - 1) / each;
    }
}

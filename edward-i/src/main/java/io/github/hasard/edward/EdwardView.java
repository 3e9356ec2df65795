package io.github.hasard.edward;

import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** What one seat knows: everything but the other's storm shift or entry point. Only the library implements it. */
public interface EdwardView extends View {
    /**
     * The side that this seat plays for.
     *
     * @throws IllegalArgumentException for the spectator, who has none
     */
    Side side();

    /** The season, the money, the regions and the deck. */
    Realm realm();

    /** The battle in hand, from its muster until its verdict. */
    Option<Battle> battle();

    /** This seat's briefing for the battle in hand; none until its event is applied. */
    Option<Briefing> briefing();

    /** Where the Jack's hobilars will come on, if this is the seat that noted it. */
    Option<EntryPoint> secretEntry();

    /** The battles won and marriages that count towards winning the campaign. */
    int victories();

    /** The chance that a region rises on its next roll, at the tax and garrison that it has now. */
    Fraction chanceOfRising(Region region);

    /** The points that a region would field if it rose at the tax that it has now, before attrition. */
    int enemyPoints(Region region);

    /** A side's strength in the battle in hand, as the quick resolver would weigh it from what this seat knows. */
    Option<Integer> strength(Side side);

    /** Edward's shift of the storm roll, if this is his seat and the opponent has yet to choose. */
    default Option<Integer> stormShift() {
        return Option.none();
    }

    /** Whether a side has chosen something that is still secret: Edward a storm shift, or the opponent an entry point. */
    default boolean keepsSecret(Side side) {
        return false;
    }

    /** What the event card does, in order; empty until it is drawn. */
    default Seq<EventCondition> conditions() {
        return Array.empty();
    }

    /** How far a battle has come; none between battles. */
    default Option<Underway> action() {
        return Option.none();
    }

    /** The counters of house rules and of a group's own cards, but for those at 0. */
    default Map<String, Integer> counters() {
        return TreeMap.empty();
    }

    /** The war chest and the opponent's other means; none outside the two-player campaign. */
    default Option<Opposition> opposition() {
        return Option.none();
    }

    /** What this seat knows of a battle that the two-player campaign is fighting on the grid. */
    default Option<FieldView> field() {
        return Option.none();
    }
}

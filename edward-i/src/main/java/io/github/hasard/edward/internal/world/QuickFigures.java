package io.github.hasard.edward.internal.world;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * The figures of the house resolver: the weights of a side's strength, and the opposed roll.
 *
 * @param percentPerPip the lead in strength that is worth 1 on the roll
 * @param margin by how much a side must beat the other's total to win
 * @param troops what a type's points are worth, in percent, if not 100
 * @param ground likewise, what the opponent's troops are worth on a region's usual ground
 */
public record QuickFigures(
        Dice dice,
        int percentPerPip,
        int margin,
        Map<Morale, Integer> morale,
        Map<Quality, Integer> leader,
        Map<Quality, Integer> commanderInChief,
        Map<Terrain.Feature, Integer> terrain,
        Seq<Integer> weights,
        Map<String, Integer> troops,
        Map<Region, Integer> ground) {
    /** More than any dice and margin can make up, and small enough to add them to. */
    private static final int DECISIVE_EDGE = 1_000_000;

    /** The other weights. Those named for a percentage scale troops; the rest are points. */
    public enum Weight {
        HERO,
        PRIEST,
        RELIC,
        SUPPLY_CAPACITY,
        CAMP,
        TERRAIN_INCH,
        MOUNTED_IN_MUD_PERCENT,
        SHOOTERS_IN_STORM_PERCENT,
        MID_TABLE_PERCENT,
        RESERVE_PERCENT,
        FLANK_ENTRY_PERCENT,
        PERCENT_LOST_PER_TURN_LATE,
        PERCENT_LOST_PER_TURN_ADVANCING,
        PERCENT_LOST_PER_TURN_HALTED,
        PERCENT_LOST_PER_TURN_AT_HALF_RATE;

        public boolean isPercentage() {
            return name().contains("PERCENT");
        }
    }

    /** What Edward adds to his roll: his lead as a percentage of the weaker side, in whole pips. */
    public int edge(int edward, int opponent) {
        long pips = 100L * (edward - opponent) / Math.min(edward, opponent) / percentPerPip;
        return (int) Math.max(-DECISIVE_EDGE, Math.min(DECISIVE_EDGE, pips));
    }

    /** The verdict when Edward's total, edge included, is {@code lead} above the opponent's. */
    public Verdict verdict(int lead) {
        return lead >= margin ? Verdict.VICTORY : lead <= -margin ? Verdict.DEFEAT : Verdict.DRAW;
    }

    /** What a point spent on some troops is worth, in percent. */
    public int worth(Troops type) {
        int percent = morale.get(type.morale()).get();
        return troops.isEmpty() ? percent : percent * troops.getOrElse(type.name(), 100) / 100;
    }

    public int of(Weight weight) {
        return weights.get(weight.ordinal());
    }
}

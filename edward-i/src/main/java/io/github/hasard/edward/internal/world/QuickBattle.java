package io.github.hasard.edward.internal.world;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Verdict;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The house resolver: each side's strength, and an opposed roll in which the stronger side has an edge.
 *
 * @param percentPerPip the lead in strength that is worth 1 on the roll
 * @param margin by how much a side must beat the other's total to win
 */
public record QuickBattle(
        Dice dice,
        int percentPerPip,
        int margin,
        Map<Morale, Integer> morale,
        Map<Quality, Integer> leader,
        Map<Quality, Integer> commanderInChief,
        Map<Terrain.Feature, Integer> terrain,
        Seq<Integer> weights) {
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

    /** A side's strength in points, at least 1. A secret entry counts as a flank only if {@code entry} says so. */
    public int strength(Battle battle, Side side, Option<EntryPoint> entry) {
        Army army = battle.army(side);
        long troops = strength(army.commands(), battle.weather(), entry.exists(EntryPoint::isOnAFlank));
        long total = scale(
                                troops,
                                commanderInChief
                                        .get(army.commanderInChief().quality())
                                        .get())
                        / 100
                + scale((long) army.priests() * of(Weight.PRIEST), late(army.priestsArrivalTurn()))
                + (long) army.relics().size() * of(Weight.RELIC)
                + (long) army.supply() * of(Weight.SUPPLY_CAPACITY)
                + (army.camp().isDefined() ? of(Weight.CAMP) : 0);
        for (Terrain feature : battle.terrain()) {
            total += feature.placedBy() == side ? worth(feature) : 0;
        }
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, total));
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

    /** Commands that wait to be picked come on as suits their side best: the strongest first. */
    private long strength(Seq<Command> commands, Weather weather, boolean secretFlank) {
        long sum = 0;
        List<Long> waiting = List.empty();
        for (Command command : commands) {
            long strength = strength(command, weather, secretFlank);
            if (command.waitsToBePicked()) {
                waiting = waiting.prepend(strength);
            } else {
                sum += strength;
            }
        }
        int turn = waiting.size();
        for (long weakest : waiting.sorted()) {
            sum += scale(weakest, late(turn--));
        }
        return sum;
    }

    /** In hundredths of a point, so that small weights are not rounded away. */
    private long strength(Command command, Weather weather, boolean secretFlank) {
        long sum = 100L * command.heroes() * of(Weight.HERO);
        for (Unit unit : command.units()) {
            sum += strength(unit, weather, secretFlank);
        }
        int deployment = switch (command.deployment()) {
            case USUAL -> 100;
            case MID_TABLE -> of(Weight.MID_TABLE_PERCENT);
            case RESERVE -> of(Weight.RESERVE_PERCENT);
            case MARKED_ENTRY, COLUMN -> late(command.arrivalTurn());
        };
        int movement = 100
                - command.advanceTurns() * of(Weight.PERCENT_LOST_PER_TURN_ADVANCING)
                - command.haltedTurns() * of(Weight.PERCENT_LOST_PER_TURN_HALTED)
                - command.halfRateTurns() * of(Weight.PERCENT_LOST_PER_TURN_AT_HALF_RATE);
        return scale(scale(scale(sum, leader.get(command.leader().quality()).get()), deployment), movement);
    }

    private long strength(Unit unit, Weather weather, boolean secretFlank) {
        Troops troops = unit.troops();
        long sum = (long) unit.stands()
                * troops.points()
                * morale.get(troops.morale()).get();
        if (weather == Weather.MUD && troops.protection().isMounted()) {
            sum = scale(sum, of(Weight.MOUNTED_IN_MUD_PERCENT));
        } else if (weather == Weather.STORM && (troops.kind() == Kind.ARCHERS || troops.kind() == Kind.ENGINES)) {
            sum = scale(sum, of(Weight.SHOOTERS_IN_STORM_PERCENT));
        }
        sum += 100L * unit.heroes() * of(Weight.HERO);
        for (Arrival arrival : unit.arrival()) {
            boolean flank = arrival.entry() == Entry.SECRET ? secretFlank : arrival.entry() == Entry.BASELINE_OR_FLANKS;
            sum = scale(scale(sum, late(arrival.turn())), flank ? of(Weight.FLANK_ENTRY_PERCENT) : 100);
        }
        return sum;
    }

    /** Rolled sizes add to a feature's worth, and the other side's right to move it takes away. */
    private int worth(Terrain feature) {
        var inches = feature.inches();
        int size = inches.getOrElse(Terrain.Measure.MAX_RADIUS, 0)
                + inches.getOrElse(Terrain.Measure.STEEP, 0)
                + (feature.feature() == Terrain.Feature.POTHOLES ? inches.getOrElse(Terrain.Measure.LENGTH, 0) : 0)
                + (feature.feature() == Terrain.Feature.STREAM
                        ? inches.getOrElse(Terrain.Measure.MAX_LENGTH, 0) / 10
                        : 0)
                - inches.getOrElse(Terrain.Measure.ADJUSTMENT, 0);
        return Math.max(0, terrain.get(feature.feature()).get() + size * of(Weight.TERRAIN_INCH));
    }

    /** What is left, in percent, of something that arrives on a turn; 0 stands for deploying. */
    private int late(int turn) {
        return 100 - turn * of(Weight.PERCENT_LOST_PER_TURN_LATE);
    }

    private int of(Weight weight) {
        return weights.get(weight.ordinal());
    }

    private static long scale(long value, int percent) {
        return value * Math.max(0, percent) / 100;
    }
}

package io.github.hasard.edward.internal.rules.combat;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.QuickFigures;
import io.github.hasard.edward.internal.world.QuickFigures.Weight;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What an army is worth in the quick battle: its troops' cost, weighted for all that a card can change. */
public final class Strength {
    private final QuickFigures figures;

    private Strength(QuickFigures figures) {
        this.figures = figures;
    }

    /** A side's strength in points, at least 1. A secret entry counts as a flank only if this world knows it for one. */
    public static int of(World world, Side side) {
        Option<EntryPoint> entry = side == Side.OPPONENT ? world.secrets().entry() : Option.none();
        long total = new Strength(world.figures().quickBattle()).strength(world.inHand(), side, entry)
                + world.added(new Moments.Weighing(side));
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, total));
    }

    private long strength(Battle battle, Side side, Option<EntryPoint> entry) {
        Army army = battle.army(side);
        long troops = strength(army.commands(), battle.weather(), entry.exists(EntryPoint::isOnAFlank));
        if (side == Side.OPPONENT && !figures.ground().isEmpty()) {
            troops = scale(troops, figures.ground().getOrElse(battle.region(), 100));
        }
        long total = scale(
                                troops,
                                figures.commanderInChief()
                                        .get(army.commanderInChief().quality())
                                        .get())
                        / 100
                + scale((long) army.priests() * weight(Weight.PRIEST), late(army.priestsArrivalTurn()))
                + (long) army.relics().size() * weight(Weight.RELIC)
                + (long) army.supply() * weight(Weight.SUPPLY_CAPACITY)
                + (army.camp().isDefined() ? weight(Weight.CAMP) : 0);
        for (Terrain feature : battle.terrain()) {
            total += feature.placedBy() == side ? worth(feature) : 0;
        }
        return total;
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
        long sum = 100L * command.heroes() * weight(Weight.HERO);
        for (Unit unit : command.units()) {
            sum += strength(unit, weather, secretFlank);
        }
        int deployment = switch (command.deployment()) {
            case USUAL -> 100;
            case MID_TABLE -> weight(Weight.MID_TABLE_PERCENT);
            case RESERVE -> weight(Weight.RESERVE_PERCENT);
            case MARKED_ENTRY, COLUMN -> late(command.arrivalTurn());
        };
        int movement = 100
                - command.advanceTurns() * weight(Weight.PERCENT_LOST_PER_TURN_ADVANCING)
                - command.haltedTurns() * weight(Weight.PERCENT_LOST_PER_TURN_HALTED)
                - command.halfRateTurns() * weight(Weight.PERCENT_LOST_PER_TURN_AT_HALF_RATE);
        return scale(
                scale(
                        scale(
                                sum,
                                figures.leader().get(command.leader().quality()).get()),
                        deployment),
                movement);
    }

    private long strength(Unit unit, Weather weather, boolean secretFlank) {
        Troops troops = unit.troops();
        long sum = (long) unit.stands() * troops.points() * figures.worth(troops);
        if (weather == Weather.MUD && troops.protection().isMounted()) {
            sum = scale(sum, weight(Weight.MOUNTED_IN_MUD_PERCENT));
        } else if (weather == Weather.STORM && (troops.kind() == Kind.ARCHERS || troops.kind() == Kind.ENGINES)) {
            sum = scale(sum, weight(Weight.SHOOTERS_IN_STORM_PERCENT));
        }
        sum += 100L * unit.heroes() * weight(Weight.HERO);
        for (Arrival arrival : unit.arrival()) {
            boolean flank = arrival.entry() == Entry.SECRET ? secretFlank : arrival.entry() == Entry.BASELINE_OR_FLANKS;
            sum = scale(scale(sum, late(arrival.turn())), flank ? weight(Weight.FLANK_ENTRY_PERCENT) : 100);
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
        return Math.max(0, figures.terrain().get(feature.feature()).get() + size * weight(Weight.TERRAIN_INCH));
    }

    /** What is left, in percent, of something that arrives on a turn; 0 stands for deploying. */
    private int late(int turn) {
        return 100 - turn * weight(Weight.PERCENT_LOST_PER_TURN_LATE);
    }

    private int weight(Weight weight) {
        return figures.of(weight);
    }

    private static long scale(long value, int percent) {
        return value * Math.max(0, percent) / 100;
    }
}

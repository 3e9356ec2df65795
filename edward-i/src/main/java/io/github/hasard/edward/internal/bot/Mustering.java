package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.internal.rules.muster.Levy;
import io.github.hasard.edward.internal.rules.muster.Sally;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.QuickFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Move;
import io.vavr.collection.Seq;

/**
 * Spends an army's points on what the quick battle weighs highest for its price. Between types that are nearly as good it
 * keeps to the list's usual proportions, and it brings a unit up to the usual size before it raises another.
 */
final class Mustering {
    /** The percentage of worth that a type loses for each percent of the army by which it is over its usual share. */
    private static final double VARIETY = 0.3;

    /** In {@code edward-i} nothing rewards a mixed army, so the proportions only break ties. */
    private static final double TIE_BREAK = 0.01;

    /** In a fought battle every unit needs orders, so a few large ones are better than many small. */
    private static final double FULL_UNIT = 12;

    private final World world;
    private final Army army;
    private final ArmyList list;
    private final QuickFigures weights;
    private final int[] held;
    private final Unit[] byNumber;
    private final int shares;

    private Mustering(World world, Side side, QuickFigures weights) {
        this.world = world;
        army = world.army(side);
        list = world.figures().list(side, world.inHand().region());
        this.weights = weights;
        held = Levy.held(army, list);
        Seq<Unit> units = army.units();
        byNumber = new Unit[units.foldLeft(0, (highest, unit) -> Math.max(highest, unit.number())) + 1];
        units.forEach(unit -> byNumber[unit.number()] = unit);
        shares = Math.max(1, list.lines().foldLeft(0, (sum, line) -> sum + line.share()));
    }

    /** The best of a muster's moves, or of a garrison's. */
    static Move purchase(World world, Side side, QuickFigures weights, Seq<Move> moves) {
        var mustering = new Mustering(world, side, weights);
        Move best = moves.head();
        double most = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double worth = mustering.worth(move);
            if (worth > most) {
                most = worth;
                best = move;
            }
        }
        return best;
    }

    /**
     * The command for a new unit. The quick battle of {@code edward-i} rewards the best leader's; on any field, it is the
     * one with the fewest units for its leader's quality.
     */
    static Move command(World world, Side side, boolean onAField) {
        Seq<Double> merits = world.army(side)
                .commands()
                .map(command -> onAField
                        ? (2.0 + command.leader().quality().ordinal())
                                / (1 + command.units().size())
                        : command.leader().quality().ordinal() - command.stands() / 1000.0);
        return new BattleMove.ChooseCommand(side, merits.indexOf(merits.max().get()));
    }

    /** A hero joins the costliest unit that has the fewest heroes. */
    static Move hero(World world, Side side) {
        Unit best = world.army(side)
                .units()
                .maxBy(unit -> unit.stands() * unit.troops().points() / (1 + 2 * unit.heroes()))
                .get();
        return new BattleMove.ChooseUnit(side, best.number());
    }

    /** In percent of the price. */
    private double worth(Move move) {
        int usual = world.figures().armies().usualUnit();
        if (move instanceof MusterMove.Enlarge more) {
            Unit unit = byNumber[more.unit()];
            double fuller = world.figures().isContest() ? FULL_UNIT : TIE_BREAK;
            return worth(unit.troops().name()) + (unit.stands() < usual ? fuller : -fuller);
        } else if (move instanceof MusterMove.Raise raise) {
            return worth(raise.troops());
        } else if (move instanceof ContestMove.Sally sally) {
            return worth(sally.troops())
                    * Math.min(usual, sally.stands())
                    * Sally.troops(world, sally).points();
        } else if (move instanceof MusterMove.Hire follower) {
            return 100.0
                    * worth(follower)
                    / world.figures().armies().followerCosts().get(follower).get();
        }
        return 0;
    }

    private double worth(String troops) {
        int index = list.indexOf(troops);
        ArmyList.Line line = list.lines().get(index);
        double over = 100.0 * held[index] * line.troops().points() / Math.max(1, army.points())
                - 100.0 * line.share() / shares;
        return weights.worth(line.troops()) - over * (world.figures().isContest() ? VARIETY : TIE_BREAK);
    }

    private int worth(MusterMove.Hire follower) {
        return switch (follower) {
            case HERO -> weights.of(QuickFigures.Weight.HERO);
            case PRIEST -> weights.of(QuickFigures.Weight.PRIEST);
            case WAGON ->
                weights.of(QuickFigures.Weight.SUPPLY_CAPACITY)
                        * world.figures().armies().wagonCapacity();
        };
    }
}

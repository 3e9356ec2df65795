package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.DiceBox;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Rough values of units, places and attacks for one player, in troops. The world is only what that player knows. */
final class Appraisal {

    private static final double PER_STEP = 0.3;
    private static final double CAUTION = 0.13;

    private final World world;
    private final Seat seat;
    private final List<Plan> plans;

    /** For each unit, worked out when first wanted: its place where it stands, and its best action. */
    private final double[] standing;

    private final double[] bestActions;

    Appraisal(World world, Seat seat) {
        this.world = world;
        this.seat = seat;
        this.plans = Plan.all(world.scenario());
        this.standing = unknown();
        this.bestActions = unknown();
    }

    World world() {
        return world;
    }

    Seat seat() {
        return seat;
    }

    Side side() {
        return Side.of(seat);
    }

    List<Plan> plans() {
        return plans;
    }

    Piece piece(UnitId id) {
        return world.piece(id);
    }

    int schemePoints() {
        return world.stock(seat, Resource.SCHEME);
    }

    static int distance(World world, Area from, Seq<Area> areas) {
        int least = Board.UNREACHABLE;
        for (Area area : areas) {
            least = Math.min(least, world.steps(from, area));
        }
        return least;
    }

    /** What losing a unit would cost its side. */
    static double worth(List<Plan> plans, Piece piece) {
        Card card = piece.card();
        double worth = 0.6
                + 0.15 * (card.attack().size() + card.defence().size())
                + (card.shot().isDefined() ? 0.3 : 0);
        worth += card.kind() == Kind.CHARACTER ? 0.6 * card.health() : 0;
        for (Plan plan : plans) {
            worth += plan.stake(piece);
        }
        return worth;
    }

    double worth(Piece piece) {
        return worth(plans, piece);
    }

    /** How good an area is for a unit, from its own side's point of view. */
    double place(Piece piece, Area area) {
        double value = -PER_STEP * remoteness(piece, area) + (area.terrain() == Terrain.MARSH ? -0.1 : 0);
        double stake = 0;
        for (Plan plan : plans) {
            value += plan.place(world, piece, area);
            stake += plan.stake(piece);
        }
        return stake == 0 ? value : value - CAUTION * stake * threat(piece, area) / Math.max(1, piece.health());
    }

    /** What a unit gains by going from where it is to an area. */
    double gain(Piece piece, Area area) {
        int index = piece.id().index();
        if (Double.isNaN(standing[index])) {
            standing[index] = piece.isStanding() ? place(piece, piece.at()) : 0;
        }
        return place(piece, area) - standing[index];
    }

    /** A unit's best action, which every order that could activate it asks about. */
    double bestAction(Piece piece, ToDoubleFunction<Piece> workOut) {
        int index = piece.id().index();
        if (Double.isNaN(bestActions[index])) {
            bestActions[index] = workOut.applyAsDouble(piece);
        }
        return bestActions[index];
    }

    /** What an attack is likely to gain, when the leader's comrades who can still act join in. */
    double attack(Piece leader, Area target, boolean shot) {
        double strength = 0;
        int attackers = 0;
        for (Piece piece : world.at(leader.at())) {
            CombatDice dice = shot
                    ? piece.card().shot().map(Card.Shot::dice).getOrElse(CombatDice.NONE)
                    : piece.card().attack();
            if (piece.obeys(seat) && !dice.isEmpty() && world.actor(piece.id()).forAll(Actor::mayAct)) {
                strength += wounding(dice) * (shot ? 1.3 : 1);
                attackers++;
            }
        }
        double shields = 0;
        double riposte = 0;
        double prize = Double.MAX_VALUE;
        for (Piece piece : world.at(target, it -> it.isPreyOf(leader.side()))) {
            shields += world.box().dice().expected(piece.card().defence(), Face.SHIELD);
            riposte += !shot && piece.knows(Skill.RETALIATION)
                    ? wounding(piece.card().defence())
                    : 0;
            prize = Math.min(prize, (piece.side() == Side.NEUTRAL ? 0.2 : worth(piece)) / piece.health());
        }
        double through = strength * strength / (strength + shields + 0.01);
        boolean inTheWay = plans.exists(plan -> plan.goals(world, leader).contains(target));
        prize += inTheWay ? 0.6 : 0;
        double ownCost = worth(leader) / leader.health();
        return (1.3 * prize * Math.min(through, world.at(target).length + 0.5) - 0.45 * riposte * ownCost)
                / Math.sqrt(Math.max(1, attackers));
    }

    /** Steps to the nearest goal or, with none, to where the unit could strike from. */
    private int remoteness(Piece piece, Area area) {
        for (Plan plan : plans) {
            Seq<Area> goals = plan.goals(world, piece);
            if (!goals.isEmpty()) {
                return distance(world, area, goals);
            }
        }
        int least = Board.UNREACHABLE;
        for (Piece other : world.pieces()) {
            if (other.isStanding() && other.isPreyOf(piece.side()) && other.side() != Side.NEUTRAL) {
                least = Math.min(least, world.steps(area, other.at()));
            }
        }
        int reach = world.rulebook().sharesAreas()
                ? 0
                : piece.card().shot().map(shot -> shot.range() + 1).getOrElse(1);
        return least == Board.UNREACHABLE ? 0 : Math.max(least, reach);
    }

    private double threat(Piece piece, Area area) {
        double threat = 0;
        for (Piece other : world.pieces()) {
            if (other.isStanding() && piece.isPreyOf(other.side())) {
                int steps = world.steps(other.at(), area);
                CombatDice dice = other.card()
                        .shot()
                        .map(Card.Shot::dice)
                        .getOrElse(other.card().attack());
                threat += steps > 3 ? 0 : wounding(dice) / Math.max(1, steps);
            }
        }
        return threat / (1 + 0.5 * world.count(piece.side(), area) - (piece.standsIn(area) ? 0.5 : 0));
    }

    private double wounding(CombatDice dice) {
        DiceBox box = world.box().dice();
        return box.expected(dice, Face.KILL)
                + 0.8 * box.expected(dice, Face.DISRUPT)
                + 0.25 * box.expected(dice, Face.PUSH);
    }

    private double[] unknown() {
        double[] values = new double[world.pieces().length];
        Arrays.fill(values, Double.NaN);
        return values;
    }
}

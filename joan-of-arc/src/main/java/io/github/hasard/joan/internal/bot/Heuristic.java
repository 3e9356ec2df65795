package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.Motivate;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Pray;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.BattleMove.Share;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.Targets;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** The heuristic player. It rates each move by itself, from its seat's view alone, and takes the best. */
public final class Heuristic implements Bot<BattleView> {

    /** Enough chance to break ties and vary its games, and too little to override a judgement. */
    private static final double WHIM = 0.08;

    private static final double WORTHWHILE = 0.1;

    /** A move with no row is worth as much as a pass. */
    private static final ByClass<Appraisal, Double> RATINGS = ByClass.<Appraisal, Double>none()
            .on(Go.class, Heuristic::motion)
            .on(GiveOrder.class, Heuristic::order)
            .on(Attack.class, (at, it) -> at.attack(at.piece(it.unit()), it.target(), false))
            .on(Shoot.class, (at, it) -> at.attack(at.piece(it.unit()), it.target(), true))
            .on(Join.class, Heuristic::join)
            .on(Command.class, Heuristic::command)
            .on(Allocate.class, Heuristic::allocation)
            .on(Target.class, (at, it) -> target(at, at.piece(it.unit())))
            .on(Amend.class, (at, it) -> amendment(at.world(), at.side(), it))
            .on(Share.class, Heuristic::share)
            // Scheme Points are kept for the last scenario, so a second card is never bought.
            .on(Counsel.class, (at, it) -> -1.0)
            .on(Pray.class, (at, it) -> WORTHWHILE)
            .on(RerollDoom.class, (at, it) -> it.means().equals("destiny") ? -1 : 0.5)
            .on(Motivate.class, Heuristic::motivation)
            .on(
                    LevelUp.class,
                    (at, it) ->
                            4 + 0.1 * at.world().box().profile(it.card()).card().health())
            .on(PlayLegend.class, (at, it) -> 4.0)
            .on(UsePower.class, (at, it) -> 4.0)
            .on(Reinforce.class, (at, it) -> 4.0);

    @Override
    public Move choose(BattleView view, Seq<Move> moves, RandomGenerator random) {
        var appraisal = new Appraisal(((SeatView) view).world(), view.seat());
        Move best = moves.head();
        double highest = Double.NEGATIVE_INFINITY;
        for (Move move : moves) {
            double rating = rate(appraisal, move) + WHIM * (random.nextLong() >>> 11) / 0x1p53;
            if (rating > highest) {
                highest = rating;
                best = move;
            }
        }
        return best;
    }

    private static double rate(Appraisal appraisal, Move move) {
        for (Plan plan : appraisal.plans()) {
            OptionalDouble rating = plan.rate(appraisal, move);
            if (rating.isPresent()) {
                return rating.getAsDouble();
            }
        }
        return RATINGS.apply(appraisal, move).getOrElse(0.0);
    }

    private static double join(Appraisal appraisal, Join join) {
        Piece piece = appraisal.piece(join.unit());
        return piece.health() == 1 && appraisal.worth(piece) > 5 ? -1 : 1;
    }

    private static double command(Appraisal appraisal, Command command) {
        double best = bestAction(appraisal, appraisal.piece(command.unit()), false);
        return best > WORTHWHILE ? 3 + best : -1;
    }

    private static double allocation(Appraisal appraisal, Allocate allocate) {
        Piece piece = appraisal.piece(allocate.unit());
        double harm = appraisal.worth(piece) / (piece.health() * piece.health());
        return piece.side() == appraisal.side() ? -harm : harm;
    }

    private static double share(Appraisal appraisal, Share share) {
        World world = appraisal.world();
        return -world.purse(share.to()).orders()
                + 0.2
                        * world.pieces(piece -> piece.isStanding() && piece.obeys(share.to()))
                                .size();
    }

    private static double motivation(Appraisal appraisal, Motivate motivate) {
        return appraisal.schemePoints() > 12 && appraisal.worth(appraisal.piece(motivate.unit())) > 3 ? 1 : -1;
    }

    private static double order(Appraisal appraisal, GiveOrder order) {
        World world = appraisal.world();
        boolean charge = order.order() == Order.CHARGE;
        double total = order.order() == Order.REACTIVATION ? -0.15 : 0;
        for (Piece piece : world.at(order.area())) {
            if (piece.obeys(appraisal.seat()) && (!charge || Skills.has(world, piece, Skill.CHARGE))) {
                total += bestAction(appraisal, piece, charge)
                        + (piece.card().command().isDefined() ? 0.2 : 0);
            }
        }
        return total;
    }

    /** The best that a unit could do if it were activated. */
    private static double bestAction(Appraisal appraisal, Piece piece, boolean charge) {
        return charge
                ? weighActions(appraisal, piece, true)
                : appraisal.bestAction(piece, it -> weighActions(appraisal, it, false));
    }

    private static double weighActions(Appraisal appraisal, Piece piece, boolean charge) {
        World world = appraisal.world();
        var menu = new Menu<Move>();
        Movement.offerAround(world, Motion.MOVE, piece, piece.at(), menu);
        Targets.offerMelees(world, piece, menu);
        if (!charge) {
            Shots.offer(world, piece, menu);
            for (SpecialRule rule : world.rulebook().special()) {
                rule.unitMoves(world, appraisal.seat(), piece, Actor.of(piece.id(), Actor.Gait.FREE, false), menu);
            }
        }
        double best = 0;
        for (Move move : menu.list()) {
            best = Math.max(best, rate(appraisal, move));
        }
        for (Plan plan : appraisal.plans()) {
            best = Math.max(best, plan.activation(world, piece));
        }
        return best;
    }

    private static double motion(Appraisal appraisal, Go go) {
        Piece piece = appraisal.world().piece(go.unit());
        double gain = appraisal.gain(piece, go.to());
        if (piece.isEnemyOf(appraisal.side())) {
            return -gain;
        }
        boolean charging = appraisal.world().actor(go.unit()).exists(actor -> actor.gait() == Actor.Gait.CHARGING);
        boolean closes = Array.of(appraisal.world().neighbours(go.to()))
                .exists(area -> Targets.holdsPrey(appraisal.world(), piece.side(), area));
        return gain - WHIM + (charging && closes && !go.to().terrain().endsMove() ? 0.3 : 0);
    }

    /** An enemy for its worth; an ally for its worth and its nearness to the fighting. */
    private static double target(Appraisal appraisal, Piece piece) {
        return appraisal.worth(piece)
                + (piece.isStanding() && piece.side() == appraisal.side()
                        ? 2 * bestAction(appraisal, piece, false)
                        : 0);
    }

    private static double amendment(World world, Side side, Amend amend) {
        Face face = amend.pip().face();
        boolean mine = amend.unit().index() < 0 || world.piece(amend.unit()).side() != side.enemy();
        boolean defending =
                amend.unit().index() >= 0 && world.actor(amend.unit()).isEmpty();
        if (!mine) {
            return face == Face.KILL || face == Face.DISRUPT ? 1 : -1;
        }
        boolean wasted = face == Face.BLANK || face == (defending ? Face.PUSH : Face.SHIELD);
        return switch (amend.means()) {
            case "destiny" -> -1;
            case "token" -> wasted ? 0.5 : -1;
            case "also", "feint" -> wasted ? 1 : -1;
            case "parry" ->
                wasted ? 2 : face == Face.KILL && world.piece(amend.unit()).knows(Skill.RETALIATION) ? -1 : 1;
            case "ruthless" -> 1;
            default -> wasted ? 1 : -1;
        };
    }
}

package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.APART;
import static io.github.hasard.joan.internal.bot.Weight.PATIENCE;
import static io.github.hasard.joan.internal.bot.Weight.RELAY;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.sequence.Commands;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rates the orders, moves and attacks of one decision. A pass is worth 0. */
final class Tactics {
    /** A move must gain more than the heuristic's whim could give it. */
    private static final double STIR = 0.04;

    /** What it costs to use a Reactivation where an Activation would do. */
    private static final double WASTE = 0.1;

    /** A lone troop's step that loses more ground than this is not looked at. */
    private static final double ASTRAY = 0.1;

    final Appraisal at;
    private final World world;

    /** Whether the decision gives an order, which is then not there to follow it up. */
    private final boolean ordering;

    private @Nullable Marches marches;
    private double @Nullable [] bestActions;
    private double @Nullable [] activations;

    /** The parties of the activated units that were last asked about, and their area. */
    private List<Marches.Party> parties = List.empty();

    private @Nullable Area partiesFrom;

    Tactics(Appraisal appraisal, boolean ordering) {
        this.at = appraisal;
        this.world = appraisal.world;
        this.ordering = ordering;
    }

    double order(GiveOrder order) {
        Area area = order.area();
        return switch (order.order()) {
            case CHARGE -> charge(area);
            case ACTIVATION -> activation(area);
            case REACTIVATION -> activation(area) - (at.stock(Resource.ACTIVATION) > 0 ? WASTE : 0);
            case INTERRUPTION -> activation(area) - at.weight(PATIENCE) * ordersToCome();
        };
    }

    double go(Go go) {
        Piece piece = at.piece(go.unit());
        Marches.Party loner = marches().alone(piece);
        if (piece.isEnemyOf(at.side)) {
            return -loner.gain(go.to());
        }
        boolean charging = at.hasGait(piece, Actor.Gait.CHARGING);
        double gain = marches().gain(loner, go.to(), charging);
        boolean advancing = go.motion() == Motion.ADVANCE;
        if (advancing || (go.motion() == Motion.MOVE && at.mayAct(piece))) {
            for (Marches.Party party : partiesWith(piece, advancing)) {
                Marches.Party going = marches().fitting(party, go.to());
                if (going != null && going.force.has(piece)) {
                    gain = Math.max(gain, marches().gain(going, go.to(), charging));
                }
            }
        }
        return gain - STIR;
    }

    /** What a unit gains by going somewhere alone. */
    double gain(Piece piece, Area to) {
        return marches().alone(piece).gain(to);
    }

    /** An attack, if all who can will join it. */
    double attack(UnitId leader, Area target, boolean shot) {
        Field field = at.field();
        Piece piece = at.piece(leader);
        Force attackers = field.gather(
                piece.side(),
                piece.at(),
                other -> other.id().equals(leader)
                        || (other.side() == piece.side()
                                && at.mayAct(other)
                                && (shot
                                        ? at.strength(other).shot() > 0
                                        : at.strength(other).melee() > 0)));
        Force defenders = field.target(piece.side(), target);
        return shot ? field.volley(attackers, defenders) : field.melee(attackers, defenders);
    }

    /** The best that a unit could do by itself, if it were activated. */
    double bestAction(Piece piece) {
        if (bestActions == null) {
            bestActions = new double[world.everyPiece().size()];
        }
        int index = piece.id().index();
        if (bestActions[index] == 0) {
            Marches.Party loner = marches().alone(piece);
            double best = Math.max(Double.MIN_NORMAL, bestMove(piece));
            if (piece.side() != Side.NEUTRAL) {
                best = Math.max(best, at.field().bestMelee(loner.force, piece.at()));
                best = Math.max(best, at.field().bestVolley(loner.force));
            }
            for (Plan plan : at.plans()) {
                best = Math.max(best, plan.action(this, piece));
            }
            bestActions[index] = best;
        }
        return bestActions[index];
    }

    /** The most that one step could gain a unit, or cost it if it is an enemy. */
    double bestMove(Piece piece) {
        Marches.Party loner = marches().alone(piece);
        double sign = piece.isEnemyOf(at.side) ? -1 : 1;
        double best = 0;
        boolean plain = sign > 0 && piece.is(Kind.TROOP);
        double least = plain ? at.place(piece, piece.at()) - ASTRAY : 0;
        for (Area area : world.neighbours(piece.at())) {
            if (Movement.mayEnter(world, piece, area) && (!plain || at.place(piece, area) > least)) {
                best = Math.max(best, sign * loner.gain(area) - STIR);
            }
        }
        return best;
    }

    private double activation(Area area) {
        if (activations == null) {
            activations = new double[world.scenario().ground().areas().length];
        }
        if (activations[area.index()] == 0) {
            activations[area.index()] = Math.max(Double.MIN_NORMAL, weighActivation(area));
        }
        return activations[area.index()] - STIR;
    }

    private double weighActivation(Area area) {
        double apart = 0;
        double best = 0;
        double relayed = 0;
        for (Piece piece : world.at(area)) {
            if (piece.obeys(at.seat)) {
                apart += bestAction(piece);
                best = Math.max(best, bestAction(piece));
                relayed += commands(piece);
            }
        }
        best += at.weight(APART) * (apart - best);
        Force force = at.field().gather(at.side, area, piece -> piece.side() == at.side && piece.obeys(at.seat));
        if (force.size > 1) {
            best = Math.max(best, at.field().bestMelee(force, area) + at.field().bestVolley(force));
            best = Math.max(best, bestMarch(force, area, false));
        }
        return best + relayed;
    }

    private double charge(Area area) {
        Force force = at.field()
                .gather(at.side, area, piece -> piece.obeys(at.seat) && Skills.has(world, piece, Skill.CHARGE));
        double best = Math.max(at.field().bestMelee(force, area), bestMarch(force, area, true));
        double relayed = 0;
        for (int i = 0; i < force.size; i++) {
            relayed += commands(force.units[i]);
            Marches.Party loner = marches().alone(force.units[i]);
            for (Area to : world.neighbours(area)) {
                best = Movement.mayEnter(world, force.units[i], to)
                        ? Math.max(best, marches().gain(loner, to, true))
                        : best;
            }
        }
        // It spares an Activation, and has few other uses.
        return 1.3 * (best + relayed - STIR);
    }

    private double bestMarch(Force force, Area from, boolean charging) {
        double best = 0;
        for (Marches.Party party : marches().parties(force)) {
            for (Area to : world.neighbours(from)) {
                Marches.Party going = marches().fitting(party, to);
                best = going == null ? best : Math.max(best, marches().gain(going, to, charging));
            }
        }
        return best;
    }

    /** What the best of those whom a commander could activate elsewhere would gain. */
    private double commands(Piece commander) {
        if (commander.card().command().isEmpty()) {
            return 0;
        }
        double[] best = new double[commander.card().command().get().units() + 1];
        for (Piece piece : world.pieces()) {
            if (piece.isStanding()
                    && piece.obeys(at.seat)
                    && !piece.standsIn(commander.at())
                    && Commands.isInRange(world, commander, piece)
                    && Commands.heeds(commander, piece)) {
                best[0] = bestAction(piece);
                Arrays.sort(best);
            }
        }
        double sum = 0;
        for (int i = 1; i < best.length; i++) {
            sum += best[i];
        }
        return at.weight(RELAY) * sum;
    }

    private List<Marches.Party> partiesWith(Piece piece, boolean advancing) {
        if (!piece.at().equals(partiesFrom)) {
            partiesFrom = piece.at();
            parties = marches()
                    .parties(at.field()
                            .gather(
                                    piece.side(),
                                    piece.at(),
                                    other -> other.side() == piece.side()
                                            && (advancing
                                                    ? !at.mayAct(other) && at.hasGait(other, Actor.Gait.FREE)
                                                    : at.mayAct(other) && !at.hasGait(other, Actor.Gait.CHARGED))));
        }
        return parties;
    }

    private int ordersToCome() {
        Seat active = world.clock().seat();
        return world.stock(active, Resource.ACTIVATION) + world.stock(active, Resource.REACTIVATION);
    }

    private Marches marches() {
        if (marches == null) {
            marches = new Marches(at, Math.max(0, at.orders() - (ordering ? 1 : 0)));
        }
        return marches;
    }
}

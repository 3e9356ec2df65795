package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.Targets;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Names the rule that an unlisted move breaks, from public facts and the mover's own hand. */
final class Refusals {

    private Refusals() {}

    static Option<Refusal> explain(World world, Seat seat, Move move) {
        if (move instanceof GiveOrder order && exists(world, order.area())) {
            return order(world, seat, order.order(), order.area());
        } else if (move instanceof Go go && go.motion() == Motion.MOVE && exists(world, go.unit(), go.to())) {
            return acting(world, go.unit()).orElse(() -> entering(world, world.piece(go.unit()), go.to()));
        } else if (move instanceof Attack attack && exists(world, attack.unit(), attack.target())) {
            return acting(world, attack.unit()).orElse(() -> melee(world, world.piece(attack.unit()), attack.target()));
        } else if (move instanceof Shoot shot && exists(world, shot.unit(), shot.target())) {
            return acting(world, shot.unit()).orElse(() -> shot(world, world.piece(shot.unit()), shot.target()));
        } else if (move instanceof Command command
                && exists(world, command.commander())
                && exists(world, command.unit())) {
            return command(world, world.piece(command.commander()), world.piece(command.unit()));
        } else if (move instanceof LevelUp level && exists(world, level.unit())) {
            return level(world, seat, world.piece(level.unit()));
        } else if (move instanceof PlayLegend legend) {
            return legend(world, seat, legend.card());
        }
        return Option.none();
    }

    private static Option<Refusal> order(World world, Seat seat, Order order, Area area) {
        if (!world.actors().isEmpty()) {
            return no("activation-under-way", "Pass to end this activation before giving another order.");
        } else if (world.stock(seat, order.resource()) == 0) {
            return no("no-order", "You have no " + Words.title(order) + " order.");
        } else if ((order == Order.INTERRUPTION) != (Side.of(world.clock().seat()) != Side.of(seat))) {
            return no("wrong-turn", "An Interruption is given in an opponent's turn, and any other order in your own.");
        } else if (!Orders.commands(world, seat, area)) {
            return no("no-units", Words.place(area) + " holds no unit that obeys you.");
        } else if (!Orders.activatesAny(world, seat, order, area)) {
            return no("no-charge", "No unit of yours in " + Words.place(area) + " has Charge.");
        }
        return Option.when(
                Orders.isBlocked(world, seat, order, area),
                new Refusal(
                        "already-ordered",
                        Words.place(area) + " already holds an order of yours, so it needs a Reactivation."));
    }

    private static Option<Refusal> acting(World world, UnitId unit) {
        Option<Actor> actor = world.actor(unit).filter(it -> world.piece(unit).isStanding());
        return actor.isEmpty()
                ? no("not-activated", unit + " has not been activated by an order or a command.")
                : Option.when(!actor.get().mayAct(), new Refusal("already-acted", unit + " has taken its action."));
    }

    private static Option<Refusal> entering(World world, Piece piece, Area area) {
        if (world.steps(piece.at(), area) != 1) {
            return no("not-adjacent", Words.place(area) + " is not adjacent to " + Words.place(piece.at()) + ".");
        } else if (Movement.isBarred(world, piece.side(), area)) {
            return no("enemy-area", Words.place(area) + " is held by the enemy.");
        } else if (piece.isCavalry() && area.isIndoors()) {
            return no("infantry-only", "Only infantry may enter a building.");
        } else if (world.room(area) <= 0) {
            return no("area-full", Words.place(area) + " is full.");
        }
        return no("charged", piece.id() + " has made its charge's move, and may only attack.");
    }

    private static Option<Refusal> melee(World world, Piece piece, Area area) {
        boolean shared = world.scenario().ground().sharesAreas();
        if (piece.card().attack().isEmpty()) {
            return no("no-attack", piece.id() + " has no melee dice.");
        } else if (world.steps(piece.at(), area) > (shared ? 0 : 1)) {
            return no(
                    "not-adjacent",
                    shared
                            ? "Here units fight within their own area."
                            : Words.place(area) + " is not adjacent to " + Words.place(piece.at()) + ".");
        }
        return noTarget(piece, area);
    }

    private static Option<Refusal> shot(World world, Piece piece, Area area) {
        if (piece.card().shot().isEmpty()) {
            return no("no-attack", piece.id() + " cannot shoot.");
        } else if (!Shots.isInRange(world, piece, area)) {
            return no("out-of-range", Words.place(area) + (area.isIndoors() ? " is indoors." : " is out of range."));
        } else if (!Shots.canShoot(world, piece, area)) {
            return no(
                    "no-line-of-sight",
                    "A forest, a building or a unit hides " + Words.place(area) + " from a direct shot.");
        }
        return Targets.holdsPrey(world, piece.side(), area) ? Option.none() : noTarget(piece, area);
    }

    private static Option<Refusal> command(World world, Piece commander, Piece unit) {
        if (!commander.isStanding()
                || !world.actor(commander.id()).exists(actor -> Commands.hasCommandsLeft(commander, actor))) {
            return no("no-command", commander.id() + " is not activated, or has no command left.");
        } else if (!unit.isStanding() || !Commands.isInRange(world, commander, unit)) {
            return no("out-of-range", unit.id() + " is out of command range.");
        }
        return no(
                "not-commandable",
                unit.id() + " is already activated, or is not a troop that " + commander.id() + " can command.");
    }

    private static Option<Refusal> level(World world, Seat seat, Piece piece) {
        if (!piece.recruit().upgrades() || piece.card().upgrade().isEmpty()) {
            return no("no-upgrade", piece.id() + " cannot gain a level.");
        }
        int xp = piece.card().upgrade().get().xp();
        return Option.when(
                xp > world.stock(seat, Resource.XP), new Refusal("too-dear", "The next level costs " + xp + " XP."));
    }

    private static Option<Refusal> legend(World world, Seat seat, String card) {
        if (!world.note(Hands.class).of(seat).contains(card)) {
            return no("not-in-hand", "You do not hold that Legend card.");
        }
        int cost = world.box().legend(card).card().cost();
        return cost > world.stock(seat, Resource.LEGEND)
                ? no("too-dear", "That card costs " + Resource.LEGEND.text(cost) + ".")
                : no(
                        "not-playable",
                        "A Legend card needs a target, and you may play "
                                + world.box().basics().legendsPerTurn() + " in your own turn, between orders.");
    }

    private static Option<Refusal> noTarget(Piece piece, Area area) {
        return no("no-target", Words.place(area) + " holds no unit that " + piece.id() + " may attack.");
    }

    private static boolean exists(World world, UnitId unit, Area area) {
        return exists(world, unit) && exists(world, area);
    }

    private static boolean exists(World world, UnitId unit) {
        return Array.of(world.pieces()).exists(piece -> piece.id().equals(unit));
    }

    private static boolean exists(World world, Area area) {
        return world.scenario().board().areas().contains(area);
    }

    private static Option<Refusal> no(String code, String message) {
        return Option.some(new Refusal(code, message));
    }
}

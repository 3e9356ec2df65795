package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.game.ByClass;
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
import java.util.function.Function;

/** Names the rule that an unlisted move breaks, from public facts and the mover's own hand. */
final class Refusals {

    private record Mover(World world, Seat seat) {}

    private static final ByClass<Mover, Option<Refusal>> RULES = ByClass.<Mover, Option<Refusal>>none()
            .on(GiveOrder.class, (by, it) -> order(by.world, by.seat, it.order(), it.area()))
            .on(Go.class, (by, it) -> go(by.world, it))
            .on(
                    Attack.class,
                    (by, it) -> action(by.world, it.unit(), it.target(), piece -> melee(by.world, piece, it.target())))
            .on(
                    Shoot.class,
                    (by, it) -> action(by.world, it.unit(), it.target(), piece -> shot(by.world, piece, it.target())))
            .on(Command.class, (by, it) -> command(by.world, it))
            .on(
                    LevelUp.class,
                    (by, it) -> exists(by.world, it.unit())
                            ? level(by.world, by.seat, by.world.piece(it.unit()))
                            : Option.none())
            .on(PlayLegend.class, (by, it) -> legend(by.world, by.seat, it.card()));

    private Refusals() {}

    static Option<Refusal> explain(World world, Seat seat, Move move) {
        return RULES.apply(new Mover(world, seat), move).flatMap(refusal -> refusal);
    }

    private static Option<Refusal> go(World world, Go go) {
        return go.motion() == Motion.MOVE
                ? action(world, go.unit(), go.to(), piece -> entering(world, piece, go.to()))
                : Option.none();
    }

    /** Why a unit cannot act at all, or else why not like this. */
    private static Option<Refusal> action(World world, UnitId unit, Area area, Function<Piece, Option<Refusal>> rule) {
        return exists(world, unit) && exists(world, area)
                ? acting(world, unit).orElse(() -> rule.apply(world.piece(unit)))
                : Option.none();
    }

    private static Option<Refusal> order(World world, Seat seat, Order order, Area area) {
        if (!exists(world, area)) {
            return Option.none();
        } else if (!world.actors().isEmpty()) {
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
        boolean shared = world.rulebook().sharesAreas();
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

    private static Option<Refusal> command(World world, Command command) {
        if (!exists(world, command.commander()) || !exists(world, command.unit())) {
            return Option.none();
        }
        Piece commander = world.piece(command.commander());
        Piece unit = world.piece(command.unit());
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

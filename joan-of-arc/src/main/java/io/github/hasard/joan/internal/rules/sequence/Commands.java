package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.UnitEvent.Commanded;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** The bonus action by which an activated commander activates troops elsewhere. */
public final class Commands {

    private static final String COMMAND = "command";

    private Commands() {}

    static void offer(World world, Seat seat, Piece commander, Actor actor, Menu<Move> menu) {
        if (hasCommandsLeft(commander, actor)) {
            boolean leads = commander.knows(Skill.LEADS_CHARACTERS);
            for (Piece piece : world.everyPiece()) {
                if ((piece.obeys(seat) || (leads && isFellow(commander, piece)))
                        && piece.isStanding()
                        && isInRange(world, commander, piece)
                        && heeds(commander, piece)
                        && world.actor(piece.id()).isEmpty()) {
                    menu.add(new Command(commander.id(), piece.id()));
                }
            }
        }
    }

    static World give(World world, Seat seat, Command command, Flow<World> flow) {
        Piece commander = world.piece(command.commander());
        Piece unit = world.piece(command.unit());
        flow.emit(new Commanded(unit.id(), commander.id()));
        var usual = new Heeded(unit.id());
        flow.then(
                world.hears(Moments.Commanding.class)
                        ? world.instead(new Moments.Commanding(seat, commander.id(), unit.id()), usual)
                        : usual);
        return world.withActor(commander.id(), actor -> actor.withBonus(COMMAND));
    }

    /** A commander of characters commands its ally's too. */
    private static boolean isFellow(Piece commander, Piece unit) {
        return unit.side() == commander.side() && unit.is(Kind.CHARACTER);
    }

    static boolean hasCommandsLeft(Piece commander, Actor actor) {
        Option<Card.Command> command = commander.card().command();
        return command.isDefined() && actor.timesTaken(COMMAND) < command.get().units();
    }

    public static boolean heeds(Piece commander, Piece unit) {
        return (unit.is(Kind.TROOP) || (unit.is(Kind.CHARACTER) && commander.knows(Skill.LEADS_CHARACTERS)))
                && (unit.isCavalry() || !commander.card().command().get().cavalryOnly())
                && (unit.knows(Skill.MERCENARY) || !commander.knows(Skill.MERCENARY));
    }

    public static boolean isInRange(World world, Piece commander, Piece unit) {
        int range = commander.card().command().get().range();
        return range == 0
                ? world.steps(commander.at(), unit.at()) <= 1
                : world.scenario().board().range(commander.at(), unit.at()) <= range;
    }

    private record Heeded(UnitId unit) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return Obey.join(world, unit, flow);
        }
    }
}

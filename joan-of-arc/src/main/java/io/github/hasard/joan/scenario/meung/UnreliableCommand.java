package io.github.hasard.joan.scenario.meung;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.CommandLost;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.fight.DoomRoll;
import io.github.hasard.joan.fight.DoomTest;
import io.github.hasard.joan.movement.March;
import io.github.hasard.joan.round.Commands;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.world.Actor;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Each command of one character needs a Doom roll: it may fail, or let the enemy move the troop instead. */
public record UnreliableCommand(UnitId commander, Seq<Doom> fails, Seq<Doom> enemyCommands) implements Rule {

    public static Rule read(Node node, Terms terms) {
        return new UnreliableCommand(
                terms.unit(node.get("unit")), Terms.faces(node.get("fails")), Terms.faces(node.get("enemyCommands")));
    }

    @Override
    public Option<Step<World>> commanding(World world, Seat seat, Piece giver, Piece unit) {
        return giver.id().equals(commander)
                ? Option.some(new DoomRoll(seat, new Attempt(this, unit.id())))
                : Option.none();
    }

    private record Attempt(UnreliableCommand rule, UnitId unit) implements DoomTest {

        @Override
        public String reason() {
            return "the command";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return !rule.fails().contains(face) && !rule.enemyCommands().contains(face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            if (isWelcome(world, face)) {
                flow.then(new Commands.Obey(unit));
                return world;
            }
            boolean seized = rule.enemyCommands().contains(face);
            flow.emit(new CommandLost(rule.commander(), unit, seized));
            if (!seized) {
                return world;
            }
            Piece troop = world.piece(unit);
            flow.then(March.of(
                    world.scenario().leader(Side.of(seat).enemy()),
                    troop,
                    troop.card().haste()));
            return world.withActors(
                    world.actors().append(Actor.of(unit, Actor.Gait.FREE, true).acted()));
        }
    }
}

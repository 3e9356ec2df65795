package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.CommandLost;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.sequence.Commands;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Each command of one character needs a Doom roll: it may fail, or let the enemy move the troop instead. */
public record UnreliableCommand(UnitId commander, Seq<Doom> fails, Seq<Doom> enemyCommands) implements SpecialRule {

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

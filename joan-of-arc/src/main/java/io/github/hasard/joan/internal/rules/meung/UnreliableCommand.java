package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.CommandLost;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.sequence.Obey;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Each command of one character needs a Doom roll: it may fail, or let the enemy move the troop instead. */
public record UnreliableCommand(UnitId commander, Seq<Doom> fails, Seq<Doom> enemyCommands) implements SpecialRule {

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.Commanding.class,
                "Each command of " + commander + " needs a Doom roll. It fails on "
                        + Words.either(fails.removeAll(enemyCommands)) + ", and on " + Words.either(enemyCommands)
                        + " the enemy moves the troop.",
                (world, now) -> now.commander().equals(commander)
                        ? new DoomRoll(now.seat(), new Attempt(this, now.unit()))
                        : Effect.nothing()));
    }

    private record Attempt(UnreliableCommand rule, UnitId unit) implements DoomTest {

        @Override
        public String reason() {
            return "the command";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return !Lists.has(rule.fails(), face) && !Lists.has(rule.enemyCommands(), face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            if (isWelcome(world, face)) {
                return Obey.join(world, unit, flow);
            }
            boolean seized = Lists.has(rule.enemyCommands(), face);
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

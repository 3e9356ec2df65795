package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A Disrupted unit lies where it fell, taking no room, until a Doom roll in Camp stands it up or removes it. */
public record LyingDown(Seq<Doom> stands, Seq<Doom> removed) implements SpecialRule {

    @Override
    public boolean leavesFallen() {
        return true;
    }

    @Override
    public Option<Step<World>> recovering(World world, Piece piece) {
        return Option.some(new DoomRoll(piece.keeper(), new StandingUp(this, piece.id())));
    }

    private record StandingUp(LyingDown rule, UnitId unit) implements DoomTest {

        @Override
        public String reason() {
            return unit.title();
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return rule.stands().contains(face);
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            Piece piece = world.piece(unit);
            if (isWelcome(world, face)) {
                flow.then(new Return(Motion.STAND, unit, piece.area().toList()));
                return world;
            }
            if (rule.removed().contains(face)) {
                return Fall.succumb(world, piece, flow);
            }
            flow.emit(new NothingFollowed());
            return world;
        }
    }
}

package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Fall;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.movement.Return;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A Disrupted unit lies where it fell, taking no room, until a Doom roll in Camp stands it up or removes it. */
public record LyingDown(Seq<Doom> stands, Seq<Doom> removed) implements SpecialRule {

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(
                Hook.on(
                        Moments.Disrupted.class,
                        "A Disrupted unit lies where it fell, and takes no room.",
                        (world, now) -> new Lie(now.unit(), now.where())),
                Hook.on(
                        Moments.Recovering.class,
                        "In Camp it stands up on " + Words.either(stands) + ", and is removed on "
                                + Words.either(removed) + ".",
                        (world, now) -> new DoomRoll(world.keeper(now.unit()), new StandingUp(this, now.unit()))));
    }

    private record Lie(UnitId unit, Area where) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            return world.with(world.piece(unit).with(Status.DISRUPTED, where));
        }

        @Override
        public String describe() {
            return unit + " lies in " + Words.place(where);
        }
    }

    private record StandingUp(LyingDown rule, UnitId unit) implements DoomTest {

        @Override
        public String reason() {
            return unit.title();
        }

        @Override
        public Option<UnitId> fallen() {
            return Option.some(unit);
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

package io.github.hasard.joan.scenario.chinon;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.fight.DoomRoll;
import io.github.hasard.joan.fight.DoomTest;
import io.github.hasard.joan.fight.Fall;
import io.github.hasard.joan.movement.Return;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A Disrupted unit lies where it fell, taking no room, until a Doom roll in Camp stands it up or removes it. */
public record LyingDown(Seq<Doom> stands, Seq<Doom> removed) implements Rule {

    public static Rule read(Node node, Terms terms) {
        return new LyingDown(Terms.faces(node.get("stands")), Terms.faces(node.get("removed")));
    }

    @Override
    public boolean leavesFallen() {
        return true;
    }

    @Override
    public Option<Step<World>> recovering(World world, Piece piece) {
        return Option.some(new DoomRoll(piece.keeper(), new Stirring(this, piece.id())));
    }

    private record Stirring(LyingDown rule, UnitId unit) implements DoomTest {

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

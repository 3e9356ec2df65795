package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Subject;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.vavr.control.Option;

/**
 * Whom the running effect is about.
 *
 * @param self the unit whose power it is, if it is a power
 * @param target the unit that it was aimed at; otherwise the unit itself
 */
public record Focus(Seat seat, Option<UnitId> self, Option<UnitId> target) implements Note {

    private enum InWorld implements Subject<World, Focus> {
        FOCUS;

        @Override
        public Focus in(World world) {
            return of(world);
        }

        @Override
        public World set(World world, Focus focus) {
            return world.with(focus);
        }
    }

    /** Nobody in particular: what stands between effects. */
    public static Focus off(Scenario scenario) {
        return new Focus(scenario.seats().head(), Option.none(), Option.none());
    }

    public static Focus of(World world) {
        return world.note(Focus.class);
    }

    /** For a running step: queues an effect that has this focus, and then the return of the present one. */
    public World enter(World world, Effect<World> effect, Flow<World> flow) {
        return InWorld.FOCUS.enter(world, this, effect, flow);
    }

    public Side side() {
        return Side.of(seat);
    }

    /** The unit that the effect acts on, if it stands. */
    public Option<Piece> standingTarget(World world) {
        return standing(world, target);
    }

    public Option<Piece> standingSelf(World world) {
        return standing(world, self);
    }

    /** A unit, if there is one and it stands. */
    public static Option<Piece> standing(World world, Option<UnitId> unit) {
        return unit.isDefined() && world.piece(unit.get()).isStanding()
                ? Option.some(world.piece(unit.get()))
                : Option.none();
    }
}

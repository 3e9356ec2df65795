package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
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
public record Focus(Seat seat, Option<UnitId> self, Option<UnitId> target) implements Note, Step<World> {

    /** Nobody in particular: what stands between effects. */
    public static Focus off(Scenario scenario) {
        return new Focus(scenario.seats().head(), Option.none(), Option.none());
    }

    public static Focus of(World world) {
        return world.note(Focus.class);
    }

    /** As a step, it takes the place of the one that was there. */
    @Override
    public World run(World world, Flow<World> flow) {
        return world.with(this);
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

    private static Option<Piece> standing(World world, Option<UnitId> unit) {
        return unit.isDefined() && world.piece(unit.get()).isStanding()
                ? Option.some(world.piece(unit.get()))
                : Option.none();
    }
}

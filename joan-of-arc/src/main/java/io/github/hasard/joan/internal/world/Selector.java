package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Arm;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The units that a power or a Legend card may be aimed at.
 *
 * @param within how many areas from the power's unit; unlimited if negative
 */
public record Selector(boolean ally, Option<Kind> kind, Option<Arm> arm, Status status, int within) {

    public boolean matches(World world, Side side, @Nullable Piece self, Piece other) {
        return (ally ? other.side() == side && other.allegiance().masters() != 0 : other.isPreyOf(side))
                && (status == Status.DISRUPTED ? other.status().isDisrupted() : other.status() == status)
                && (kind.isEmpty() || other.is(kind.get()))
                && (arm.isEmpty() || other.card().arm() == arm.get())
                && (within < 0 || self == null || (other.isStanding() && world.steps(self.at(), other.at()) <= within));
    }

    /** An effect in words, with the choice of its target. */
    public static String describe(Option<Selector> target, Effect<World> effect) {
        return target.map(selector -> "choose " + selector.describe() + "; ").getOrElse("") + effect.describe();
    }

    private String describe() {
        return "one "
                + (status == Status.STANDING ? "" : (status == Status.DISRUPTED ? "Disrupted" : Names.of(status)) + " ")
                + (ally ? "allied " : "enemy ")
                + arm.map(type -> Names.of(type) + " ").getOrElse("")
                + kind.map(Names::of).getOrElse("unit")
                + (within < 0 ? "" : " within " + within + (within == 1 ? " area" : " areas"));
    }
}

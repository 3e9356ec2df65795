package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.play.Fray;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A skirmish or a duel at one moment, secrets included. It is immutable and equal by value. */
public final class SkirmishState {
    final Position<Fray> position;

    SkirmishState(Position<Fray> position) {
        this.position = position;
    }

    /** All that is public. */
    public Battlefield field() {
        return position.world().field();
    }

    /** How a fighter in the present fight has split his dice, if he has and they are not yet revealed. */
    public Option<Fencing.Split> split(FighterId fighter) {
        return position.world().split(fighter);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkirmishState that && position.equals(that.position);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    @Override
    public String toString() {
        return "SkirmishState(turn " + field().turn() + ", " + Names.of(field().phase()) + ")";
    }
}

package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.world.Focus;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.control.Option;

/** An effect with the player and the unit that a card's target would give it. The player is by default the unit's. */
public record About(Option<Seat> seat, Option<UnitId> unit, Effect<World> effect) implements Effect<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        return new Focus(seat.getOrElse(() -> world.keeper(unit.get())), unit, unit).enter(world, effect, flow);
    }

    @Override
    public String describe() {
        return "for " + unit.map(UnitId::title).getOrElse(() -> Words.player(seat.get())) + ": " + effect.describe();
    }
}

package io.github.hasard.joan.internal.game;

import io.github.hasard.effect.Position;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.internal.world.BattleFacts;
import io.github.hasard.joan.internal.world.World;

/** A battle with all its secrets. */
public record FullBattle(Position<World> position) implements BattleState, BattleFacts {

    public static Position<World> of(BattleState battle) {
        return ((FullBattle) battle).position();
    }

    @Override
    public World world() {
        return position.world();
    }

    @Override
    public String toString() {
        return world().toString();
    }
}

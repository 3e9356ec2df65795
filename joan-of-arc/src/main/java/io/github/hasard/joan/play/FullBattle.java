package io.github.hasard.joan.play;

import io.github.hasard.effect.Position;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;

/** A battle with all its secrets. */
public record FullBattle(Position<World> position) implements BattleState, Tabletop {

    /** A seat at no table, which knows only what is public. */
    private static final Seat ONLOOKER = new Seat(-1, "onlooker", "neutral");

    public static Position<World> of(BattleState battle) {
        return ((FullBattle) battle).position();
    }

    @Override
    public World world() {
        return position.world();
    }

    @Override
    public Array<Marker> markers() {
        return Tabletop.markers(SeatView.known(world(), ONLOOKER));
    }

    @Override
    public String toString() {
        return world().toString();
    }
}

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.RoundEvent.MarkerPlaced;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** The areas where Bowmen have planted stakes, which add to their side's defence there in melee. */
public record Stakes(List<Planted> planted) implements Note {

    public record Planted(Side side, Area area) {}

    public static boolean protect(World world, Piece piece) {
        List<Planted> planted = world.note(Stakes.class).planted();
        return !planted.isEmpty() && planted.contains(new Planted(piece.side(), piece.at()));
    }

    public static World plant(World world, Piece piece, Flow<World> flow) {
        flow.emit(new MarkerPlaced(piece.side(), "stakes", piece.at()));
        return world.with(new Stakes(world.note(Stakes.class).planted().append(new Planted(piece.side(), piece.at()))));
    }

    static CombatDice dice(World world, Piece defender) {
        return protect(world, defender) ? world.box().basics().stakesDice() : CombatDice.NONE;
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        planted.forEach(p -> out.accept(new Marker("stakes", Option.some(p.area()), Option.none(), Names.of(p.side()))
                .with(new Marker.OfSide(p.side()))));
    }
}

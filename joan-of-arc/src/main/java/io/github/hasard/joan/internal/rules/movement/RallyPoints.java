package io.github.hasard.joan.internal.rules.movement;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.RoundEvent.MarkerPlaced;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Speciality;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** Where each side's Disrupted units return. */
public record RallyPoints(Map<Side, Area> areas) implements Note {

    /** A side's rally point, and the areas of its units that have Rally. */
    public static Seq<Area> of(World world, Side side) {
        List<Area> found = world.note(RallyPoints.class).areas().get(side).toList();
        for (Piece piece : world.piecesWith(Speciality.RALLYING)) {
            if (piece.isStanding() && piece.side() == side && !Lists.has(found, piece.at())) {
                found = Lists.append(found, piece.at());
            }
        }
        return found;
    }

    /** The other areas that a side's rally point could move to: outdoors, with no enemy. */
    public static Array<Area> sites(World world, Side side) {
        Option<Area> present = world.note(RallyPoints.class).areas().get(side);
        return present.isEmpty()
                ? Array.empty()
                : world.scenario()
                        .board()
                        .areas()
                        .filter(area ->
                                !area.isIndoors() && !world.holdsEnemyOf(side, area) && !present.contains(area));
    }

    public static World move(World world, Side side, Area area, Flow<World> flow) {
        flow.emit(new MarkerPlaced(side, "rally point", area));
        return world.with(new RallyPoints(world.note(RallyPoints.class).areas().replaceValue(side, area)));
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        areas.forEach(
                (side, area) -> out.accept(new Marker("rally-point", Option.some(area), Option.none(), Names.of(side))
                        .with(new Marker.OfSide(side))));
    }
}

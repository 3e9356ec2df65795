package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.ScenarioEvent.ReachChanged;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Note;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** Who is hiding. All of it is public: the secret is only where they will choose to come out. */
public record Hideouts(List<Band> bands) implements Note {

    /**
     * One player's characters who hid in one area in one round.
     *
     * @param units those who hid, some of whom may have come out
     * @param reach the value of its Concealment tokens: how many areas away its units may appear
     */
    public record Band(Seat seat, Area origin, int round, List<UnitId> units, int reach) {

        private Band with(List<UnitId> others) {
            return new Band(seat, origin, round, others, reach);
        }

        boolean isSame(Band other) {
            return seat.equals(other.seat) && origin.equals(other.origin) && round == other.round;
        }

        List<UnitId> hidden(World world) {
            return Lists.filter(units, unit -> world.piece(unit).status() == Status.HIDDEN);
        }
    }

    /** The bands in which someone is still hiding. */
    public static List<Band> of(World world) {
        return Lists.filter(
                world.note(Hideouts.class).bands(), band -> !band.hidden(world).isEmpty());
    }

    public static Band bandOf(World world, UnitId unit) {
        return of(world).find(band -> band.units().contains(unit)).get();
    }

    static World hide(World world, Piece piece, Seat seat) {
        var alone = new Band(seat, piece.at(), world.clock().round(), List.of(piece.id()), 1);
        return join(world, alone).with(piece.with(Status.HIDDEN, piece.at()));
    }

    /** Adds a band, or its units to one that hid in the same area and round, whose reach they then have. */
    public static World join(World world, Band comers) {
        List<Band> bands = of(world).map(band -> band.with(band.units().removeAll(comers.units())));
        return world.with(new Hideouts(
                bands.exists(comers::isSame)
                        ? bands.map(band ->
                                band.isSame(comers) ? band.with(band.units().appendAll(comers.units())) : band)
                        : bands.append(comers)));
    }

    /** Adds to a band's reach, or takes from it down to 0. */
    static World stretch(World world, Band band, int by, Flow<World> flow) {
        var changed = new Band(band.seat(), band.origin(), band.round(), band.units(), Math.max(0, band.reach() + by));
        flow.emit(new ReachChanged(band.origin(), changed.reach()));
        return world.with(new Hideouts(of(world).replace(band, changed)));
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        for (Band band : of(world)) {
            String label = "reach " + band.reach() + " since round " + band.round();
            band.hidden(world)
                    .forEach(unit ->
                            out.accept(new Marker("concealment", Option.some(band.origin()), Option.some(unit), label)
                                    .with(new Marker.Reach(band.reach(), band.round()))));
        }
    }
}

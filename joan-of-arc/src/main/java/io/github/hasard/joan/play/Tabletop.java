package io.github.hasard.joan.play;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Battlefield;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.round.Ending;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.world.Actor;
import io.github.hasard.joan.world.Note;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Answers the public questions about a world. */
public interface Tabletop extends Battlefield {

    World world();

    @Override
    default String title() {
        return world().scenario().title();
    }

    @Override
    default Board map() {
        return world().scenario().board();
    }

    @Override
    default Array<Seat> turnOrder() {
        return world().turnOrder();
    }

    @Override
    default int round() {
        return world().clock().round();
    }

    @Override
    default int rounds() {
        return world().scenario().rounds();
    }

    @Override
    default Phase phase() {
        return world().clock().phase();
    }

    @Override
    default Option<Seat> onTurn() {
        return Option.when(phase() == Phase.TURNS, world().clock().seat());
    }

    @Override
    default Array<Unit> units() {
        return Array.narrow(Array.of(world().pieces().clone()));
    }

    @Override
    default Unit unit(UnitId id) {
        return world().piece(id);
    }

    @Override
    default Array<Unit> unitsIn(Area area) {
        return Array.ofAll(world().at(area, piece -> true));
    }

    @Override
    default Array<Unit> yetToAct() {
        return Array.ofAll(world().actors()
                .filter(Actor::mayAct)
                .map(actor -> world().piece(actor.unit()))
                .filter(Piece::isStanding));
    }

    @Override
    default boolean holdsOrder(Area area, Seat seat) {
        return world().clock().holdsOrder(area, seat);
    }

    @Override
    default Purse purse(Seat seat) {
        return Stock.of(world(), seat);
    }

    @Override
    default int score(Side side) {
        return Ending.score(world(), side);
    }

    /** The markers of a world whose secrets have been blanked for the one who asks. */
    static Array<Marker> markers(World known) {
        ArrayList<Marker> markers = new ArrayList<>();
        for (Note note : known.notes()) {
            note.mark(known, markers::add);
        }
        return Array.ofAll(markers);
    }
}

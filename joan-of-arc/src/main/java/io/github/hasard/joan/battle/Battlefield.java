package io.github.hasard.joan.battle;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/** What everyone at the table can see of a battle. The library alone implements it. */
public interface Battlefield {

    /** The scenario's name. */
    String title();

    /** The areas that the battle is fought on. */
    Board map();

    /** The seats in this round's turn order. */
    Array<Seat> turnOrder();

    /** The round, from 1; 0 during set-up. */
    int round();

    /** The number of the last round. */
    int rounds();

    /** The part of the round. */
    Phase phase();

    /** Whose turn it is, between the Council and the Camp. An interruption does not change it. */
    Option<Seat> onTurn();

    /** Every unit, on the board or not, in index order. */
    Array<Unit> units();

    /** The unit that a move or an event of this battle names. */
    Unit unit(UnitId id);

    /** The unit that moves call by this name. */
    default Option<Unit> unit(String name) {
        return units().find(unit -> unit.id().name().equalsIgnoreCase(name));
    }

    /** The units that stand in an area. */
    Array<Unit> unitsIn(Area area);

    /** The units that the order being carried out has activated, and that have an action left. */
    Array<Unit> yetToAct();

    /** Whether the area holds one of this seat's orders. */
    boolean holdsOrder(Area area, Seat seat);

    /** What a seat can spend, with whatever it shares with its ally. */
    Purse purse(Seat seat);

    /** The Scheme Points that a side would earn if the game ended now, or has earned if it is over. */
    int score(Side side);

    /** Rally points, stakes, the War Council's cards and the scenario's own tokens. */
    Array<Marker> markers();

    /**
     * What a unit can do now, in words: its skills, with those that the scenario or an ally in its area gives it, and then
     * its card's traits and powers.
     */
    default Array<Card.Ability> abilities(UnitId id) {
        return unit(id).card().abilities();
    }

    /** What each of the scenario's special rules does, by its name in the data, and then each house rule, by its id. */
    default Map<String, String> specialRules() {
        return LinkedHashMap.empty();
    }
}

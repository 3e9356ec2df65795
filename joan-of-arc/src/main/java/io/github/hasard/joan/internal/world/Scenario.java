package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/**
 * All that is fixed about one battle, for a given number of players. It is equal by value, and so must every part of
 * it be, since states are equal only if their scenarios are.
 *
 * @param revision of the rules
 * @param roster every unit as it starts
 * @param start what each seat starts with
 * @param rewards the XP for destroying a troop, and a character
 * @param schemes what Scheme Points buy, in a campaign
 */
public record Scenario(
        String title,
        int revision,
        Box box,
        Ground ground,
        Rulebook rulebook,
        Array<Seat> seats,
        Array<Seat> turnOrder,
        int rounds,
        Array<Piece> roster,
        Array<Purse> start,
        Map<Side, Area> rallyPoints,
        boolean sharesLegend,
        Map<Kind, Integer> rewards,
        Array<Objective> objectives,
        Option<Schemes> schemes) {
    /** The newest revision of the rules. Each rule that has changed since the first keeps its old form beside it. */
    public static final int LATEST_REVISION = 2;

    /** The prices of the campaign's three effects. */
    public record Schemes(Purse motivateTroop, Purse motivateCharacter, Purse destiny, Purse tacticalAdvantage) {

        public Purse motivate(Piece piece) {
            return piece.is(Kind.CHARACTER) ? motivateCharacter : motivateTroop;
        }
    }

    public Board board() {
        return ground.board();
    }

    /** Whether allies hold a resource in common. */
    public boolean isShared(Resource resource) {
        return resource == Resource.SCHEME || (resource == Resource.LEGEND && sharesLegend);
    }

    /** The player who speaks for a side. */
    public Seat leader(Side side) {
        return seats.get(side == Side.ENGLISH ? 1 : 0);
    }

    public Array<Seat> seatsOf(Side side) {
        return seats.filter(seat -> Side.of(seat) == side);
    }
}

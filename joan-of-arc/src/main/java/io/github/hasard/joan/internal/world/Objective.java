package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.RoundEvent.Scored.Goal;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A way to earn Scheme Points. */
public interface Objective {

    /** The ending of a game that runs its full length. */
    String LAST_ROUND = "last-round";

    /** What the points are for, to follow "The French score 2 for". */
    String name();

    /** The same as data. */
    Goal goal();

    /** Who earns how much for what, as a sentence with no full stop. */
    String describe();

    /** The goal of an objective that counts some areas, or nothing on the board. */
    static Goal goal(String rule, Seq<Area> areas) {
        return new Goal(rule, Option.none(), Option.none(), areas);
    }

    /** Such as "The French score 2 for". */
    static String earning(Side side, int points) {
        return "The " + side.adjective() + " score " + points + " for ";
    }

    /** What a side earns if the game ends like this, now. */
    int points(World world, Side side, String ending);
}

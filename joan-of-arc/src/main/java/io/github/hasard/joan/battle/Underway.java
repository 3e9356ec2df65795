package io.github.hasard.joan.battle;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.Seq;

/** An attack that is being resolved. All of it is public. Only the library implements it. */
public interface Underway {

    /** How far an attack has come. */
    enum Stage {
        /** Other activated units may still join it. */
        JOINING,
        /** The attackers face the defenders' Terror. */
        TERROR,
        ATTACK_ROLL,
        DEFENCE_ROLL,
        /** Hits are placed, the defenders strike back, and the winners may advance. */
        RESULTS
    }

    /** A die on the table, and whose it is. Units that are alike pool their dice under one of them. */
    record Cast(UnitId unit, Pip pip) {}

    /** How far it has come. */
    Stage stage();

    /** The player who rolls the attack. */
    Seat seat();

    /** Whether it is a volley, and not a melee. */
    boolean shot();

    /** Who attacks. One that is not on the board, such as the Bear, has the index -1. */
    Seq<UnitId> attackers();

    /** Those who were attacked, even if they have since fallen or been pushed. */
    Seq<UnitId> defenders();

    /** The area attacked. */
    Area target();

    /** The dice of this roll that can still be rerolled or turned. The rest count in the hits and Shields. */
    Seq<Cast> dice();

    /** What the attack has scored so far or, in the results, what is left to place on the defenders. */
    Hits hits();

    /** The Shields of the defence roll so far. In the results they have been used, and there are none. */
    int shields();

    /** What the defenders strike back with, and is left to place on the attackers. */
    Hits retaliation();
}

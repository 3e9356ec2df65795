package io.github.hasard.joan.army;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A troop or character as it is at one moment. All of this is public. The library alone implements it. */
public interface Unit {

    /** What moves and events call it. */
    UnitId id();

    /** Its present card, which changes when it gains a level or is unmasked. */
    Card card();

    /** The skills on its card, and those that the scenario gives it. */
    default Array<Skill> skills() {
        return card().skills();
    }

    /** Whom it fights for now. */
    Side side();

    /** Where it is in its life. */
    Status status();

    /** Where it stands, lies, hides or is held. A unit in reserve, in the infirmary or destroyed is nowhere. */
    Option<Area> area();

    /** The wounds that it has taken. */
    int wounds();

    /** Whether this seat's orders can activate it. */
    boolean obeys(Seat seat);

    /** The wounds that it can still take, the last included. */
    default int health() {
        return card().health() - wounds();
    }

    /** The dice that cards and powers have added to its attacks until the round ends. */
    CombatDice bonusAttack();

    /** Likewise for its defence. */
    CombatDice bonusDefence();

    /** The names of the powers on its card that it cannot use again this round, or in this game. */
    Seq<String> usedPowers();
}

package io.github.hasard.unpourtous.skirmish;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The action that is being resolved. All of it is public. Only the library implements it. */
public interface Underway {
    /** What is being resolved. */
    enum Kind {
        /** A fight, from the choice of weapons to the winner's manoeuvre. */
        FIGHT,
        /** A shot or a throw. */
        SHOT,
        /** A charge that has yet to strike home. */
        CHARGE,
        /** The hits of a fall. The man who fell is the defender. */
        FALL,
        /** A roll that belongs to none of these, such as a climb or a rout test. */
        ROLL
    }

    /**
     * Dice of one kind that a fighter has against one foe. A state keeps a face only while it can matter: the event
     * {@link FightEvent.Thrown} has them all.
     *
     * @param thrown whether they have been thrown
     * @param mendable the faces of the failed dice that his Panache could raise when they fell
     */
    record FightDice(
            FighterId owner,
            Fencing.Stroke stroke,
            FighterId foe,
            int count,
            boolean thrown,
            int successes,
            Seq<Integer> mendable) {}

    /** A hit that may wound. */
    record PendingHit(FighterId by, FighterId victim, int strength) {}

    /**
     * A roll against a number.
     *
     * @param needed what the dice must show, every modifier counted
     * @param rolled what they show, once thrown
     */
    record PendingRoll(FighterId fighter, Trial trial, int needed, Option<Integer> rolled) {}

    /** What it is. */
    Kind kind();

    /** Who act; in a fight, where all strike at once, the first side's fighters. */
    Seq<FighterId> attackers();

    /** Whom they act against. */
    Seq<FighterId> defenders();

    /** The dice of a fight, from when the splits are revealed until the hits are counted. */
    Seq<FightDice> dice();

    /** The hits that have landed and are yet to wound or fail to, the one at hand first. */
    Seq<PendingHit> hits();

    /** The roll against a number that is about to be made, or that may yet be rolled again or raised. */
    Option<PendingRoll> roll();
}

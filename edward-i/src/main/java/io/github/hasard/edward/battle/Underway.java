package io.github.hasard.edward.battle;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The stage that a battle has reached, with what is half done. None of it is secret. Only the library implements it. */
public interface Underway {

    /** The stages of a battle, in order. */
    enum Stage {
        /** The armies roll for attrition and leaders. There is no battle in hand yet. */
        MARCH,
        /** They spend their points. */
        MUSTER,
        /** The card is drawn and applied. */
        EVENT,
        /** The battle is fought, or rolled for. */
        BATTLE
    }

    /** A roll that stands, while another that it will be compared with is awaited. */
    record Total(Side side, Dice dice, int total) {}

    /** How far the battle has come. */
    Stage stage();

    /** Where it is fought. */
    Region region();

    /** The side that is rolling, spending or giving something up. */
    Option<Side> side();

    /** The number, from 1, of the card's condition that is being applied. */
    Option<Integer> condition();

    /** The scene's ids of what has been picked so far: a command, new units, or a unit once for each of its stands. */
    Seq<String> picked();

    /** The rolls on the table. */
    Seq<Total> rolls();

    /** What Edward adds to his roll in a quick battle. */
    int edge();

    /** The points that the side has yet to spend; below 0, those that it has yet to leave behind. */
    int pointsLeft();

    /** The stands yet to be picked. */
    int standsLeft();

    /** The supply capacity yet to be allotted. */
    int capacityLeft();
}

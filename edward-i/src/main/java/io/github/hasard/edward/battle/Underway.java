package io.github.hasard.edward.battle;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** The stage that a battle has reached, with what is half done. None of it is secret. */
@Value.Immutable(builder = false)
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
    @Value.Parameter
    Stage stage();

    /** Where it is fought. */
    @Value.Parameter
    Region region();

    /** The side that is rolling, spending or giving something up. */
    @Value.Default
    default Option<Side> side() {
        return Option.none();
    }

    /** The number, from 1, of the card's condition that is being applied. */
    @Value.Default
    default Option<Integer> condition() {
        return Option.none();
    }

    /** The scene's ids of what has been picked so far: a command, new units, or a unit once for each of its stands. */
    @Value.Default
    default Seq<String> picked() {
        return Array.empty();
    }

    /** The rolls on the table. */
    @Value.Default
    default Seq<Total> rolls() {
        return Array.empty();
    }

    /** What Edward adds to his roll in a quick battle. */
    @Value.Default
    default int edge() {
        return 0;
    }

    /** The points that the side has yet to spend; below 0, those that it has yet to leave behind. */
    @Value.Default
    default int pointsLeft() {
        return 0;
    }

    /** The stands yet to be picked. */
    @Value.Default
    default int standsLeft() {
        return 0;
    }

    /** The supply capacity yet to be allotted. */
    @Value.Default
    default int capacityLeft() {
        return 0;
    }

    /** A stage with nothing half done. */
    static Underway of(Stage stage, Region region) {
        return ImmutableUnderway.of(stage, region);
    }

    Underway withStage(Underway.Stage stage);

    Underway withRegion(Region region);

    Underway withSide(Option<Side> side);

    Underway withCondition(Option<Integer> condition);

    Underway withPicked(Seq<String> picked);

    Underway withRolls(Seq<Underway.Total> rolls);

    Underway withEdge(int edge);

    Underway withPointsLeft(int pointsLeft);

    Underway withStandsLeft(int standsLeft);

    Underway withCapacityLeft(int capacityLeft);
}

package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A scenario's special rule. Each method is a moment of the battle, and by default does nothing there; the engine
 * calls every rule of the scenario at each moment, and knows none of them.
 */
public interface SpecialRule {

    /** Puts the rule's notes in the world, and queues what it needs before the first round. */
    default World setUp(World world, Flow<World> flow) {
        return world;
    }

    /** The ways in which this rule can end the game early. */
    default Seq<String> endings() {
        return List.empty();
    }

    /** Scoring that belongs to the rule. */
    default Seq<Objective> objectives() {
        return List.empty();
    }

    /** Whether enemies stand together, and fight within an area. */
    default boolean sharesAreas() {
        return false;
    }

    default World turnBegins(World world, Seat seat, Flow<World> flow) {
        return world;
    }

    /** Adds what a player may do in their own turn, between orders. */
    default void turnMoves(World world, Seat seat, Menu menu) {}

    /** Adds what a player may do between the actions of an activation, without a unit. */
    default void activationMoves(World world, Seat seat, Menu menu) {}

    /** Adds what a player may do at any time. Whether it adds anything must follow from public facts. */
    default void anyTimeMoves(World world, Seat seat, Menu menu) {}

    /** Adds an activated unit's actions and bonus actions. */
    default void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu menu) {}

    /** Plays a move that this rule added; none if the move is not its own. */
    default Option<World> play(World world, Seat seat, Move move, Flow<World> flow) {
        return Option.none();
    }

    /** After an order or a command has activated a unit. */
    default World activated(World world, Piece piece, Flow<World> flow) {
        return world;
    }

    /** What happens instead of a plain command. */
    default Option<Step<World>> commanding(World world, Seat seat, Piece commander, Piece unit) {
        return Option.none();
    }

    /** After a unit has come to stand in an area. */
    default World entered(World world, Entry entry, Flow<World> flow) {
        return world;
    }

    /** What happens instead when a unit is pushed and has nowhere to go. */
    default Option<Step<World>> cornered(World world, Piece piece, Blame blame) {
        return Option.none();
    }

    /** What happens instead when a unit would be Disrupted or destroyed. */
    default Option<Step<World>> falling(World world, Piece piece, Blame blame) {
        return Option.none();
    }

    /** Whether Disrupted units stay where they fell. */
    default boolean leavesFallen() {
        return false;
    }

    /** After a unit has been destroyed. */
    default World destroyed(World world, Piece piece, Flow<World> flow) {
        return world;
    }

    /** After an action and all that followed from it. */
    default World settled(World world) {
        return world;
    }

    default World turnEnds(World world, Seat seat, Flow<World> flow) {
        return world;
    }

    /** Before the Disrupted are rolled for. */
    default World campBegins(World world, Flow<World> flow) {
        return world;
    }

    /** What happens instead of a Disrupted unit's roll in the infirmary. */
    default Option<Step<World>> recovering(World world, Piece piece) {
        return Option.none();
    }

    default World campEnds(World world, Flow<World> flow) {
        return world;
    }

    /** The side that wins after the last round, if points do not decide. */
    default Option<Side> winnerAtLast() {
        return Option.none();
    }
}

package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.house.Tabletop;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A scenario's special rule. It answers named moments with {@link #hooks}; the other methods, and the interfaces that add
 * moves to a menu, are for what a hook cannot do. The rules of the base game know none of the rules that implement this.
 */
public interface SpecialRule {

    /** Its answers to {@link Moments}. */
    default Seq<? extends Hook<? super World>> hooks() {
        return List.empty();
    }

    /** What it does beside its hooks, in sentences. */
    default String words() {
        return "";
    }

    /** All that it does, in sentences. */
    default String describe() {
        return (words() + " " + hooks().map(Hook::describe).mkString(" ")).strip();
    }

    /** Puts the rule's notes and tokens on the table, before anything is dealt or chosen. */
    default World lay(World world) {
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

    /** The side that wins after the last round, if points do not decide. */
    default Option<Side> winnerAtLast() {
        return Option.none();
    }

    /** Whether enemies stand together, and fight within an area. */
    default boolean sharesAreas() {
        return false;
    }

    /** Other rules' answers to their moves, and this rule's to those that it adds. */
    default Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others;
    }

    /** A rule that adds what a player may do in their own turn, between orders. */
    interface AddsTurnMoves extends SpecialRule {
        void turnMoves(World world, Seat seat, Menu<Move> menu);
    }

    /** A rule that adds what a player may do between the actions of an activation, without a unit. */
    interface AddsActivationMoves extends SpecialRule {
        void activationMoves(World world, Seat seat, Menu<Move> menu);
    }

    /** A rule that adds what a player may do at any time. Whether it adds anything must follow from public facts. */
    interface AddsAnyTimeMoves extends SpecialRule {
        void anyTimeMoves(World world, Seat seat, Menu<Move> menu);
    }

    /** A rule that adds to an activated unit's actions and bonus actions. */
    interface AddsUnitMoves extends SpecialRule {
        void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu);
    }

    /** A special rule that is written as a user's would be, on the exported API alone. */
    record OfHooks(JoanOfArcRule rule) implements SpecialRule {
        @Override
        public Seq<Hook<Tabletop>> hooks() {
            return Array.ofAll(rule.hooks());
        }

        @Override
        public Seq<String> endings() {
            return Array.ofAll(rule.endings());
        }
    }
}

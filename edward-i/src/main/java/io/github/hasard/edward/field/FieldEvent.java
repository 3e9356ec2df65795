package io.github.hasard.edward.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Something that happened on the field, short of a fight: see {@link FightEvent} for those. */
public interface FieldEvent extends Event {
    /** A side laid a piece of ground, or moved it, and it covers these squares. */
    record GroundLaid(Side side, FieldMove.Lay piece, Seq<Square> squares, boolean moved) implements FieldEvent {
        @Override
        public String text() {
            String what = Names.words(piece.ground());
            return Prose.capital(side)
                    + (moved
                            ? " has the " + what + " run"
                            : piece.ground() == Ground.POTHOLES ? " digs potholes" : " lays a " + what)
                    + (piece.from().equals(piece.to()) ? " at " : " from " + piece.from() + " to ")
                    + piece.to() + ".";
        }
    }

    /** A unit was put on the field: at deployment if the turn is 0. */
    record Deployed(UnitId unit, Square square, Facing facing, int turn, boolean weary) implements FieldEvent {
        @Override
        public String text() {
            return unit + (turn == 0 ? " deploy at " : " arrive at ") + square + (weary ? ", weary." : ".");
        }
    }

    /** A late command will come on near a square. */
    record EntryMarked(GeneralId general, Square square) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(general) + " will come on near " + square + ".";
        }
    }

    /** A general joined a unit. */
    record GeneralJoined(GeneralId general, UnitId unit) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(general) + " rides with " + unit + ".";
        }
    }

    /** A general's unit left the field, and this is now his quality. */
    record GeneralShaken(GeneralId general, Quality quality) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(general) + " is caught in the rout, and leads on as " + Names.words(quality) + ".";
        }
    }

    /** A turn began, with each side's loss so far in percent. */
    record TurnBegan(int turn, int edwardsLoss, int opponentsLoss) implements FieldEvent {
        @Override
        public String text() {
            return "Turn " + turn + "."
                    + (edwardsLoss + opponentsLoss == 0
                            ? ""
                            : " Edward has lost " + edwardsLoss + "% of his army, and the opponent " + opponentsLoss
                                    + "%.");
        }
    }

    /** A side's priests added to its blessings. */
    record Blessed(Side side, int blessings) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(side) + "'s priests pray: he has " + Prose.count(blessings, "blessing") + ".";
        }
    }

    /** A command in reserve rolled to come on, which it does if the face is what it needs or more. */
    record ReserveRolled(GeneralId general, int face, int needs) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(general) + " needs " + needs + "+ to come up, and rolls " + face
                    + (face >= needs ? ": he arrives." : ".");
        }
    }

    /** A command of a column was picked to come on this turn. */
    record CommandCalled(GeneralId general) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(general) + " brings his command up.";
        }
    }

    /** An order was written. Only its own side learns of it. */
    record OrderGiven(Order order) implements FieldEvent {
        @Override
        public String text() {
            return "A secret order: " + order.text() + ".";
        }

        @Override
        public Option<Event> seenBy(Seat seat) {
            return Option.when(seat.equals(order.unit().side().seat()), this);
        }
    }

    /** A side showed its orders. */
    record OrdersRevealed(Side side, Seq<Order> orders) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(side)
                    + (orders.isEmpty()
                            ? " gives no orders."
                            : orders.map(Order::text).mkString(" orders: ", "; ", "."));
        }
    }

    /** The sides rolled for who moves first. Each total is a die and the commander-in-chief's bonus. */
    record InitiativeWon(Side side, int edwardsTotal, int opponentsTotal) implements FieldEvent {
        @Override
        public String text() {
            int best = Math.max(edwardsTotal, opponentsTotal);
            return Prose.capital(side) + " has the initiative, "
                    + (edwardsTotal == opponentsTotal
                            ? "winning a tie at " + best
                            : "by " + best + " to " + Math.min(edwardsTotal, opponentsTotal))
                    + ".";
        }
    }

    /** A unit changed square, or only turned. */
    record Moved(UnitId unit, Square from, Square to, Facing facing, boolean retiring) implements FieldEvent {
        @Override
        public String text() {
            return from.equals(to)
                    ? unit + " face " + Names.of(facing) + "."
                    : unit + (retiring ? " retire to " : " move to ") + to + ".";
        }
    }

    /**
     * A unit charged, and came to a square.
     *
     * @param home whether it reached its target
     * @param ordered false if frenzy or a card's rush drove it
     */
    record Charged(UnitId unit, UnitId target, Square to, Facing facing, boolean home, boolean ordered)
            implements FieldEvent {
        @Override
        public String text() {
            return unit + (home ? " charge " : " make for ") + target + (ordered ? "" : " unbidden")
                    + (home ? ", and strike from " : ", and get as far as ") + to + ".";
        }
    }

    /** A unit was engaged before it could move or charge. If it meets the enemy head on, it still counts as charging. */
    record OrderLost(UnitId unit, boolean headOn) implements FieldEvent {
        @Override
        public String text() {
            return unit + (headOn ? " meet the charge with their own." : " are caught before they can move.");
        }
    }

    /** A unit gained a disorder without a test, and now has so much. */
    record Disordered(UnitId unit, Cause cause, int disorder) implements FieldEvent {
        /** What did it. */
        public enum Cause {
            ROUGH_GROUND,
            BREAKING_OFF,
            /** Horse charged a schiltron. */
            SCHILTRON
        }

        @Override
        public String text() {
            String how = switch (cause) {
                case ROUGH_GROUND -> " straggle in rough ground";
                case BREAKING_OFF -> " straggle as they break off";
                case SCHILTRON -> " break on the schiltron's spears";
            };
            return unit + how + ": disorder " + disorder + ".";
        }
    }

    /** A unit shed a disorder, and has so much left. */
    record Recovered(UnitId unit, int disorder) implements FieldEvent {
        @Override
        public String text() {
            return unit + " close their ranks: disorder " + disorder + ".";
        }
    }

    /** A side held the middle ground at the end of a turn, which adds points to its enemy's loss. */
    record MiddleHeld(Side side, int points) implements FieldEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " holds the middle ground, and " + side.enemy() + "'s army loses heart: "
                    + points + " points.";
        }
    }

    /** A unit took a side's camp, which empties its supply and adds points to its loss. */
    record CampSacked(UnitId unit, Square square, int points) implements FieldEvent {
        @Override
        public String text() {
            return unit + " sack the camp: " + unit.side().enemy() + " loses his supply, and " + points + " points.";
        }
    }
}

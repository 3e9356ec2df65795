package io.github.hasard.joan.battle;

import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What happens to rounds, turns, orders, cards and tokens. */
public interface RoundEvent extends Event {

    /** The Council opens with a Round card, whose orders go to each side. */
    record RoundBegan(int round, String card, Purse orders) implements RoundEvent {
        @Override
        public String text() {
            return "Round " + round + " (" + Words.title(card) + "): each side receives " + Words.amount(orders) + ".";
        }
    }

    /** The War Council's row is dealt. */
    record CouncilDealt(Seq<String> cards) implements RoundEvent {
        @Override
        public String text() {
            return "The War Council offers " + Words.list(cards.map(Words::title)) + ".";
        }
    }

    /** A player takes a War Council card's benefit. */
    record CouncilTaken(Seat seat, String card) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " chooses " + Words.title(card) + ".";
        }
    }

    /** A player's turn begins. */
    record TurnBegan(Seat seat) implements RoundEvent {
        @Override
        public String text() {
            return "It is " + Words.player(seat) + "'s turn.";
        }
    }

    /** An order is put on an area. */
    record OrderGiven(Seat seat, Order order, Area area) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat)
                    + (order == Order.ACTIVATION || order == Order.INTERRUPTION ? " gives an " : " gives a ")
                    + Words.title(order) + " order in " + Words.place(area) + ".";
        }
    }

    /** A player gains orders or tokens. */
    record Gained(Seat seat, Purse amount) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " gains " + Words.amount(amount) + ".";
        }
    }

    /** A player spends or loses orders or tokens, and on what. */
    record Spent(Seat seat, Purse amount, String on) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat)
                    + switch (on) {
                        case "upkeep", "intrigue" -> " loses " + Words.amount(amount);
                        case "exchange" -> " hands in " + Words.amount(amount);
                        case "token" -> " spends " + Words.amount(amount);
                        case "level", "secret-passage" ->
                            " spends " + Words.amount(amount) + " on a " + on.replace('-', ' ');
                        default -> " spends " + Words.amount(amount) + " on " + purchase();
                    }
                    + ".";
        }

        private String purchase() {
            return switch (on) {
                case "garrison" -> "reinforcements (To Arms!)";
                case "relief" -> "reinforcements";
                case "hep" -> "recruiting (Hep!)";
                case "rally-point" -> "moving the rally point";
                default -> Words.title(on);
            };
        }
    }

    /** A player adds a Legend card to their hand. Everyone sees this much. */
    record LegendDrawn(Seat seat) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " takes a Legend card.";
        }
    }

    /** Which card it was, seen by that player alone. */
    record LegendRead(Seat seat, LegendCard card) implements RoundEvent {
        @Override
        public String text() {
            return "The card is " + Words.title(card.name()) + " (cost " + card.cost() + "): " + card.text() + ".";
        }

        @Override
        public Option<Event> seenBy(Seat viewer) {
            return Option.when(viewer.equals(seat), this);
        }
    }

    /** A Legend card is played. */
    record LegendPlayed(Seat seat, LegendCard card) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " plays " + Words.title(card.name())
                    + (card.cost() == 0 ? "" : " for " + Resource.LEGEND.text(card.cost())) + ": " + card.text() + ".";
        }
    }

    /**
     * The Doom die is rolled or rerolled, and why.
     *
     * @param unit the fallen unit whose fate it decides, if any. The reason names it, so it plays no part in equality
     */
    record DoomRolled(Seat seat, String reason, Doom face, Option<UnitId> unit) implements RoundEvent {
        /** A roll that is for no fallen unit. */
        public DoomRolled(Seat seat, String reason, Doom face) {
            this(seat, reason, face, Option.none());
        }

        @Override
        public String text() {
            return Words.subject(seat) + " rolls the Doom die for " + reason + ": " + Words.title(face) + ".";
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof DoomRolled that
                    && seat.equals(that.seat)
                    && reason.equals(that.reason)
                    && face == that.face;
        }

        @Override
        public int hashCode() {
            return Objects.hash(seat, reason, face);
        }
    }

    /** A marker is put on an area, or moved there. */
    record MarkerPlaced(Side side, String marker, Area area) implements RoundEvent {
        @Override
        public String text() {
            return "The " + side.adjective() + " place their " + marker + " in " + Words.place(area) + ".";
        }
    }

    /** The Camp phase begins. */
    record CampBegan(int round) implements RoundEvent {
        @Override
        public String text() {
            return "Camp, round " + round + ".";
        }
    }

    /**
     * A side earns Scheme Points for an objective.
     *
     * @param goal the objective as data, which plays no part in equality
     */
    record Scored(Side side, String objective, int points, Option<Goal> goal) implements RoundEvent {

        /**
         * What an objective counts.
         *
         * @param rule its word in a scenario's data; or {@code discovery} or {@code custody}, of the King
         * @param unit the one that must survive
         * @param kind of the casualties
         */
        public record Goal(String rule, Option<UnitId> unit, Option<Kind> kind, Seq<Area> areas) {}

        /** A score whose objective is given in words alone. */
        public Scored(Side side, String objective, int points) {
            this(side, objective, points, Option.none());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Scored that
                    && side == that.side
                    && objective.equals(that.objective)
                    && points == that.points;
        }

        @Override
        public int hashCode() {
            return Objects.hash(side, objective, points);
        }

        @Override
        public String text() {
            return "The " + side.adjective() + " score " + points + " for " + objective + ".";
        }
    }

    /** A player takes a card from the discards, in the open. */
    record LegendRecovered(Seat seat, LegendCard card) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat) + " takes " + Words.title(card.name()) + " from the discards.";
        }
    }

    /**
     * A player loses what they did not spend, or misses what they were due.
     *
     * @param why {@code unused} for orders in Camp, {@code held} for a second Reroll token, or {@code exhausted} for a card
     */
    record Forfeited(Seat seat, Purse amount, String why) implements RoundEvent {
        @Override
        public String text() {
            return Words.subject(seat)
                    + switch (why) {
                        case "held" -> " already holds a Reroll token.";
                        case "exhausted" -> " finds no Legend card left to take.";
                        default -> " loses " + Words.amount(amount) + ", unused.";
                    };
        }
    }

    /** The Legend pile has run out. */
    record DiscardsShuffled() implements RoundEvent {
        @Override
        public String text() {
            return "The discarded Legend cards are shuffled into a new pile.";
        }
    }

    /** The roll or the effect just told changes nothing. */
    record NothingFollowed() implements RoundEvent {
        @Override
        public String text() {
            return "Nothing comes of it.";
        }
    }
}

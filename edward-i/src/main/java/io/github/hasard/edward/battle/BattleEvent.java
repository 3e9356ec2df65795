package io.github.hasard.edward.battle;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Something that happened to an order of battle or to the table. */
public interface BattleEvent extends Event {
    /** A leader took up a command, with the rolls that decided his quality. */
    record LeaderAppointed(Side side, Leader leader, Seq<Rolled> rolls, int modifier) implements BattleEvent {
        @Override
        public String text() {
            int total = rolls.map(Rolled::total).max().getOrElse(0) + modifier;
            return Prose.capital(leader.name()) + " rolls "
                    + rolls.map(Words::shown).mkString(", then ") + " for quality"
                    + (rolls.size() > 1 ? ", keeping the best" : "")
                    + (modifier == 0 ? "" : ", at " + Prose.signed(modifier) + " as commander") + ": with " + total
                    + ", he is " + Names.words(leader.quality()) + ".";
        }
    }

    /** A side spent points on one thing. */
    record Bought(Side side, MusterMove purchase, int points) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " spends " + Prose.count(points, "point") + " on "
                    + Words.purchase(side, purchase) + ".";
        }
    }

    /** A side finished buying troops, and lost the points that it had left. */
    record Mustered(Side side, int stands, int units, int pointsLost) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " has " + Prose.count(stands, "stand") + " in " + Prose.count(units, "unit")
                    + (pointsLost > 0 ? ", with " + Prose.count(pointsLost, "point") + " unspent." : ".");
        }
    }

    /** The event card came up, after any numbered cards of other suits were passed over. */
    record CardDrawn(Card card, Region region, Seq<Card> passed) implements BattleEvent {
        @Override
        public String text() {
            return "The event in " + region + " is " + Words.card(card)
                    + (passed.isEmpty() ? "." : ", after " + Words.cards(passed) + ".");
        }
    }

    /**
     * Edward cancelled a condition, counted from 1. {@code effect} is the condition as the game's data has it, and does
     * not count towards equality.
     */
    record ConditionCancelled(int number, String condition, Json effect) implements BattleEvent {
        /** For a condition that is known only in words. */
        public ConditionCancelled(int number, String condition) {
            this(number, condition, Json.NULL);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ConditionCancelled that
                    && number == that.number
                    && condition.equals(that.condition);
        }

        @Override
        public int hashCode() {
            return 31 * number + condition.hashCode();
        }

        @Override
        public String text() {
            return "With the smaller army, Edward cancels condition " + number + ": " + condition + ".";
        }
    }

    /** Edward could have cancelled a condition, and did not. */
    record ConditionsKept() implements BattleEvent {
        @Override
        public String text() {
            return "With the smaller army, Edward may cancel a condition, but keeps them all.";
        }
    }

    /** A condition found nothing to act on. {@code lack} is the reason as data, and does not count towards equality. */
    record NoEffect(String reason, Lack lack) implements BattleEvent {
        /** For a reason of a house rule's own. */
        public NoEffect(String reason) {
            this(
                    reason,
                    new Lack(
                            Lack.Cause.OTHER,
                            Option.none(),
                            List.empty(),
                            Option.none(),
                            Option.none(),
                            Option.none()));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof NoEffect that && reason.equals(that.reason);
        }

        @Override
        public int hashCode() {
            return reason.hashCode();
        }

        @Override
        public String text() {
            return "No effect: " + reason + ".";
        }
    }

    /** The number of stands was changed, so that no troop type is left with a single one. */
    record MinimumApplied(int rolled, int stands) implements BattleEvent {
        @Override
        public String text() {
            return "No stand may be left alone, so the number is " + stands + ", not " + rolled + ".";
        }
    }

    /** More stands were rolled than the army has of the troops concerned. */
    record TooFewStands(Side side, int rolled, int stands) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " has no more such stands, so the number is " + stands + ", not " + rolled
                    + ".";
        }
    }

    /** Stands left an army, to go home or to change sides. */
    record StandsLost(Side side, Troops troops, int stands, boolean changeSides) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " loses " + Prose.count(stands, "stand") + " of " + troops.name()
                    + (changeSides ? " to the enemy." : ".");
        }
    }

    /** Stands changed morale class. */
    record MoraleChanged(Side side, Troops troops, int stands, Morale morale) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(Prose.count(stands, "stand")) + " of " + side + "'s " + troops.name()
                    + (stands == 1 ? " goes from " : " go from ") + Names.words(troops.morale()) + " to "
                    + Names.words(morale) + ".";
        }
    }

    /** A new unit was put under a leader. */
    record UnitJoined(Side side, Unit unit, Leader leader) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " gains unit " + side.label(unit.number()) + ", " + unit.describe() + " ("
                    + unit.troops().profile() + "), under " + leader.name() + ".";
        }
    }

    /** A new unit will come late. */
    record UnitDelayed(Side side, int unit, Arrival arrival) implements BattleEvent {
        @Override
        public String text() {
            return "Unit " + side.label(unit) + " arrives on turn " + arrival.turn() + ", "
                    + Words.entry(side, arrival.entry()) + ".";
        }
    }

    /** A hero joined a unit or, if there is none, the commander-in-chief. */
    record HeroJoined(Side side, Option<Integer> unit) implements BattleEvent {
        @Override
        public String text() {
            return "A hero joins "
                    + unit.map(number -> "unit " + side.label(number)).getOrElse(side + "'s commander") + ".";
        }
    }

    /** A card regraded a leader, or would have if he were not at the end of the scale. */
    record LeaderRegraded(Side side, Leader leader, Quality quality) implements BattleEvent {
        @Override
        public String text() {
            String was = Names.words(leader.quality());
            return Prose.capital(leader.name())
                    + (leader.quality() == quality
                            ? " stays " + was
                            : " goes from " + was + " to " + Names.words(quality))
                    + ".";
        }
    }

    /** The King card called Edward away. */
    record EdwardRecalled() implements BattleEvent {
        @Override
        public String text() {
            return "Edward is called back to London.";
        }
    }

    /** A command's deployment or movement changed. */
    record CommandHampered(Side side, Command command) implements BattleEvent {
        @Override
        public String text() {
            return "The command of " + command.leader().name() + " "
                    + Words.deployment(command)
                            .appendAll(Words.movement(command))
                            .mkString(", and ") + ".";
        }
    }

    /** The supply train became a fixed camp. */
    record CampPitched(int inches) implements BattleEvent {
        @Override
        public String text() {
            return "Edward's supply train deploys alone, as a fixed camp " + inches
                    + "\" from his baseline. His commands follow, one a turn.";
        }
    }

    /** A side's wagons changed. */
    record SupplyChanged(Side side, Seq<Wagon> wagons) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " now has " + Words.wagons(wagons) + ".";
        }
    }

    /** A side's priests will come on a later turn, or not at all. */
    record PriestsDelayed(Side side, Option<Integer> turn) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + "'s priests "
                    + turn.map(t -> "arrive on turn " + t).getOrElse("miss the battle") + ".";
        }
    }

    /** A side gained a relic. */
    record RelicGained(Side side, Relic relic) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " gains a relic: " + Words.relic(relic) + ".";
        }
    }

    /** A relic whose priest misses the battle went to the commander-in-chief. */
    record RelicHandedOver(Side side, Relic relic) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + "'s commander-in-chief takes over a relic: " + relic.name() + ".";
        }
    }

    /** The weather was fixed. */
    record WeatherSet(Weather weather) implements BattleEvent {
        @Override
        public String text() {
            return "The weather is " + Words.weather(weather) + ".";
        }
    }

    /** A feature was added to the table. */
    record TerrainAdded(Terrain terrain) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(Names.words(terrain.timing())) + ", " + terrain.describe() + ".";
        }
    }

    /** A side chose something in secret: what the other seat sees of it. */
    record SecretKept(Side side, String subject) implements BattleEvent {
        @Override
        public String text() {
            return Prose.capital(side) + " secretly chooses " + subject + ".";
        }
    }

    /** Edward chose his shift of the storm roll. Only he sees which. */
    record StormShiftChosen(int shift) implements BattleEvent {
        @Override
        public String text() {
            return "Edward secretly chooses "
                    + (shift == 0
                            ? "to leave the storm roll alone."
                            : "to shift the storm roll by " + Prose.signed(shift) + ".");
        }

        @Override
        public Option<Event> seenBy(Seat seat) {
            return Option.some(
                    seat.equals(Side.EDWARD.seat())
                            ? this
                            : new SecretKept(Side.EDWARD, "how to shift the storm roll"));
        }
    }

    /** Both sides showed their shifts of the storm roll. */
    record StormShiftsRevealed(int edward, int opponent) implements BattleEvent {
        @Override
        public String text() {
            return "Edward shifts the storm roll by " + Prose.signed(edward) + ", and the opponent by "
                    + Prose.signed(opponent) + ".";
        }
    }

    /** The opponent noted an entry point. Only he sees which. */
    record EntryNoted(EntryPoint point) implements BattleEvent {
        @Override
        public String text() {
            return "The opponent secretly notes the entry point: " + Words.entry(point) + ".";
        }

        @Override
        public Option<Event> seenBy(Seat seat) {
            return Option.some(
                    seat.equals(Side.OPPONENT.seat()) ? this : new SecretKept(Side.OPPONENT, "an entry point"));
        }
    }

    /** The battle showed where the secret entry point was. */
    record EntryRevealed(EntryPoint point) implements BattleEvent {
        @Override
        public String text() {
            return "The secret entry point was " + Words.entry(point) + ".";
        }
    }
}

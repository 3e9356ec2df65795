package io.github.hasard.edward.internal.world.words;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.ByClass;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Small pieces of English. */
public final class Words {
    private static final ByClass<Side, String> PURCHASES = ByClass.<Side, String>none()
            .on(MusterMove.Raise.class, (side, raise) -> "a unit of " + raise.troops())
            .on(MusterMove.Enlarge.class, (side, more) -> "another stand for unit " + side.label(more.unit()))
            .on(MusterMove.Hire.class, (side, follower) -> "a " + Names.words(follower));

    private Words() {}

    /** What a side bought. */
    public static String purchase(Side side, MusterMove purchase) {
        return PURCHASES.apply(side, purchase).getOrElse("troops");
    }

    /** One or more things in a sentence: a, b and c. */
    public static String and(Seq<String> things) {
        return things.size() == 1 ? things.head() : things.init().mkString(", ") + " and " + things.last();
    }

    /** A card in full, since 2D would read as dice. */
    public static String card(Card card) {
        String rank = card.rank().isNumbered() ? card.rank().toString() : Prose.capital(Names.words(card.rank()));
        return "the " + rank + " of "
                + switch (card.suit()) {
                    case FRANCE -> "clubs";
                    case WALES -> "diamonds";
                    case SCOTLAND -> "hearts";
                    case ENGLAND -> "spades";
                };
    }

    public static String cards(Seq<Card> cards) {
        return and(cards.map(Words::card));
    }

    public static String wagons(Seq<Wagon> wagons) {
        return wagons.isEmpty()
                ? "no supply wagons"
                : Prose.count(wagons.size(), "supply wagon")
                        + wagons.map(Wagon::capacity).mkString(" (capacity ", ", ", ")");
    }

    public static String relic(Relic relic) {
        return relic.name() + (relic.withPriest() ? ", with a priest" : ", with the commander-in-chief");
    }

    public static String entry(Side side, Entry entry) {
        return switch (entry) {
            case BASELINE -> "anywhere on " + side + "'s baseline";
            case BASELINE_OR_FLANKS -> "at any table edge on " + side + "'s side, flanks included";
            case SECRET -> "at the entry point noted in secret";
        };
    }

    /** Where an entry point is, as its owner sees the table. */
    public static String entry(EntryPoint point) {
        return switch (point) {
            case BASELINE_LEFT -> "on the left of the opponent's baseline";
            case BASELINE_CENTRE -> "in the centre of the opponent's baseline";
            case BASELINE_RIGHT -> "on the right of the opponent's baseline";
            case LEFT_FLANK_OWN_HALF -> "on the opponent's left flank, in his own half";
            case LEFT_FLANK_ENGLISH_HALF -> "on the opponent's left flank, in the English half";
            case RIGHT_FLANK_OWN_HALF -> "on the opponent's right flank, in his own half";
            case RIGHT_FLANK_ENGLISH_HALF -> "on the opponent's right flank, in the English half";
        };
    }

    public static String weather(Weather weather) {
        return switch (weather) {
            case FAIR -> "fair";
            case MUD -> "muddy";
            case STORM -> "stormy";
        };
    }

    /** What the dice showed, or the fixed number that stands for them. */
    public static String shown(Rolled roll) {
        return roll.faces().isEmpty()
                ? String.valueOf(roll.total())
                : roll.faces().mkString(" and ");
    }

    /** How a command comes to the battle, if not as usual. */
    public static Seq<String> deployment(Command command) {
        return switch (command.deployment()) {
            case USUAL -> List.empty();
            case MID_TABLE -> List.of("deploys at mid-table");
            case RESERVE -> List.of("starts off the table, in reserve");
            case MARKED_ENTRY ->
                List.of("arrives on turn " + command.arrivalTurn()
                        + ", at a point on the baseline that one stand marks");
            case COLUMN ->
                List.of(
                        command.waitsToBePicked()
                                ? "waits off the table until it is picked to enter"
                                : "enters at the baseline on turn " + command.arrivalTurn());
        };
    }

    /** What binds a command's opening moves. */
    public static Seq<String> movement(Command command) {
        return turns("must advance or charge", command.advanceTurns())
                .appendAll(turns("cannot move", command.haltedTurns()))
                .appendAll(turns("moves at half rate", command.halfRateTurns()));
    }

    private static Seq<String> turns(String rule, int turns) {
        return turns == 0 ? List.empty() : List.of(rule + " for " + Prose.count(turns, "turn"));
    }
}

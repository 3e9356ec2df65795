package io.github.hasard.edward.words;

import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Wagon;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Small pieces of English. */
public final class Words {
    private Words() {}

    public static String capital(Object words) {
        String text = words.toString();
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }

    /** A number, or the dice that will give one, and a noun that agrees with it. */
    public static String count(Object amount, String noun) {
        return amount + " " + noun + (amount.toString().equals("1") ? "" : noun.equals("hero") ? "es" : "s");
    }

    public static String wagons(Seq<Wagon> wagons) {
        return wagons.isEmpty()
                ? "no supply wagons"
                : count(wagons.size(), "supply wagon")
                        + wagons.map(Wagon::capacity).mkString(" (capacity ", ", ", ")");
    }

    public static String relic(Relic relic) {
        return relic.name() + (relic.withPriest() ? ", with a priest" : ", with the commander-in-chief");
    }

    public static String entry(Entry entry) {
        return switch (entry) {
            case BASELINE -> "anywhere on its own baseline";
            case BASELINE_OR_FLANKS -> "anywhere on its own side's edges, flanks included";
            case SECRET -> "at the entry point noted in secret";
        };
    }

    /** How a command comes to the battle, if not as usual. */
    public static Seq<String> deployment(Command command) {
        return switch (command.deployment()) {
            case USUAL -> List.empty();
            case MID_TABLE -> List.of("deploys at mid-table");
            case RESERVE -> List.of("starts off the table, in reserve");
            case MARKED_ENTRY ->
                List.of("arrives on turn " + command.arrivalTurn() + ", where one stand marks the baseline");
            case COLUMN -> List.of("enters at the baseline on turn " + command.arrivalTurn());
        };
    }

    /** What binds a command's opening moves. */
    public static Seq<String> movement(Command command) {
        return turns("must advance or charge", command.advanceTurns())
                .appendAll(turns("cannot move", command.haltedTurns()))
                .appendAll(turns("moves at half rate", command.halfRateTurns()));
    }

    private static Seq<String> turns(String rule, int turns) {
        return turns == 0 ? List.empty() : List.of(rule + " for " + count(turns, "turn"));
    }
}

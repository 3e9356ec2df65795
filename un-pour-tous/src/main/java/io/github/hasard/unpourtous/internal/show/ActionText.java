package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** The action under way, in words. */
public final class ActionText {
    private ActionText() {}

    /** Who acts against whom, and the roll at hand. */
    public static String sentence(Battlefield field, Underway action) {
        Function<Seq<FighterId>, String> names = ids -> ids.map(field::fighter).mkString(", ");
        String by = names.apply(action.attackers());
        String against = names.apply(action.defenders());
        String deed = switch (action.kind()) {
            case FIGHT -> by + " against " + against + ".";
            case SHOT -> by + " shoots at " + against + ".";
            case CHARGE -> by + " charges " + against + ".";
            case FALL -> against + " has fallen.";
            case ROLL -> "";
        };
        return (deed + action.roll().map(roll -> " " + roll(field, roll)).getOrElse("")).strip();
    }

    /** The sentence, then the dice of a fight and the hits left. */
    static Seq<String> lines(Battlefield field, Underway action) {
        Seq<String> hits = action.hits().map(hit -> "Strength " + hit.strength() + " on " + hit.victim());
        return Array.of("Under way: " + sentence(field, action))
                .appendAll(action.dice().map(ActionText::dice))
                .appendAll(Option.when(!hits.isEmpty(), () -> hits.mkString("  Hits left: ", ", ", ".")));
    }

    private static String roll(Battlefield field, Underway.PendingRoll roll) {
        return field.fighter(roll.fighter()).member().name() + " needs " + roll.needed()
                + roll.rolled().map(total -> ", and has rolled " + total + ",").getOrElse("")
                + " " + roll.trial().purpose().replaceFirst(" of$", "") + ".";
    }

    private static String dice(Underway.FightDice dice) {
        return "  " + dice.owner() + (dice.stroke() == Fencing.Stroke.ATTACK ? " attacks " : " parries ") + dice.foe()
                + " with " + Prose.count(dice.count(), "die", "dice")
                + (dice.thrown() ? ": " + Prose.count(dice.successes(), "success", "successes") : ", yet to be thrown")
                + (dice.mendable().isEmpty() ? "." : dice.mendable().mkString("; failed with ", " ", "."));
    }
}

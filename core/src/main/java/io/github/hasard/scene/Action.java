package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** What is being resolved: who fights, the dice on the table, and what is left to do. */
@Value.Immutable(builder = false)
public interface Action {
    /**
     * A die on the table.
     *
     * @param owner the id of the piece that threw it, or of its side
     * @param die a stable key, such as {@code d6} or {@code red}. One that is a colour of the palette is drawn in it
     * @param face as real dice are reported, such as {@code 5} or {@code kill}
     */
    record Cast(String owner, String die, String face) {}

    /** A stable key, such as {@code melee}. */
    @Value.Parameter
    String kind();

    /** A sentence for people. */
    @Value.Default
    default String text() {
        return "";
    }

    /** The ids of the pieces that act. */
    @Value.Default
    default Seq<String> attackers() {
        return Array.empty();
    }

    /** The ids of the pieces that they act against. */
    @Value.Default
    default Seq<String> defenders() {
        return Array.empty();
    }

    /** The ids of the places that it is aimed at. */
    @Value.Default
    default Seq<String> places() {
        return Array.empty();
    }

    /** The dice on the table. */
    @Value.Default
    default Seq<Cast> dice() {
        return Array.empty();
    }

    /** Its numbers, such as the hits left to place. */
    @Value.Default
    default Figures figures() {
        return Figures.NONE;
    }

    /** An action to refine with the withers. */
    static Action of(String kind) {
        return ImmutableAction.of(kind);
    }

    Action withText(String text);

    Action withAttackers(Seq<String> attackers);

    Action withDefenders(Seq<String> defenders);

    Action withPlaces(Seq<String> places);

    Action withDice(Seq<Action.Cast> dice);

    Action withFigures(Figures figures);
}

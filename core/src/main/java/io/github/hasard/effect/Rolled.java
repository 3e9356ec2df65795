package io.github.hasard.effect;

import io.github.hasard.data.Form;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.game.Event;
import io.vavr.collection.Seq;

/**
 * Dice were thrown in the open.
 *
 * @param what what the roll decided
 * @param faces what each die showed
 */
public record Rolled(String what, Dice dice, Seq<String> faces, int total) implements Event {
    /** Its fields, for an event that holds one. */
    public static final Form<Rolled> FORM = Form.object("Rolled", Rolled.class)
            .field("what", Rolled::what, Form.text())
            .field("dice", Rolled::dice, Form.text())
            .field("faces", Rolled::faces, Form.text().list())
            .field("total", Rolled::total, Form.whole("total of the dice"));

    /** The report of a throw. */
    public static Rolled of(String what, Dice dice, Throw<Integer> thrown) {
        return new Rolled(what, dice, thrown.faces(), thrown.result());
    }

    @Override
    public String text() {
        String shown = faces.mkString(" ");
        return what + ": " + dice + " shows " + shown + (shown.equals(String.valueOf(total)) ? "" : ", making " + total)
                + ".";
    }
}

package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;
import java.util.regex.Pattern;

/**
 * A fighter's tag on the table: A1, A2... for the first side and B1, B2... for the second.
 *
 * @param number his place in his side, from 1
 */
public record FighterId(Side side, int number) implements Json.Writable {
    private static final Pattern TAG = Pattern.compile("[ABab][1-9][0-9]{0,3}");

    /** Reads what {@link #text} writes, in either case. */
    public static Option<FighterId> tryParse(String text) {
        return TAG.matcher(text).matches()
                ? Option.some(new FighterId(
                        Character.toUpperCase(text.charAt(0)) == 'A' ? Side.FIRST : Side.SECOND,
                        Integer.parseInt(text.substring(1))))
                : Option.none();
    }

    /**
     * The id that a tag spells.
     *
     * @throws IllegalArgumentException if it is no tag
     */
    public static FighterId parse(String tag) {
        return tryParse(tag)
                .getOrElseThrow(() -> new IllegalArgumentException(
                        "A fighter's tag is A or B and a number, not " + Names.quote(tag) + "."));
    }

    /** The tag. */
    public String text() {
        return (side == Side.FIRST ? "A" : "B") + number;
    }

    @Override
    public Json toJson() {
        return Json.of(text());
    }

    @Override
    public String toString() {
        return text();
    }
}

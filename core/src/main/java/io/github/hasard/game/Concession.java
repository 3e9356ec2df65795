package io.github.hasard.game;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An ending that the players bring about, and not the rules.
 *
 * @param seat who resigns or forfeits; none for an agreed draw
 * @param reason for a forfeit; may be empty
 */
record Concession(Way way, Option<Seat> seat, String reason) {
    /** Begins its entry in a record. No seat's name has a space. */
    static final String PREFIX = "the end: ";

    private static final int LONGEST_REASON = 300;
    private static final Pattern ENTRY = Pattern.compile("(?s)(?:(resignation|forfeit) ([^ :]+)(?:: (.*))?|agreement)");

    enum Way {
        RESIGNATION,
        FORFEIT,
        AGREEMENT
    }

    Concession {
        reason = reason.replaceAll("[\\h\\v]+", " ").strip();
        reason = reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON - 3) + "..." : reason;
    }

    /** None if the text after the {@link #PREFIX} is no ending of this game's. */
    static Option<Concession> read(String entry, Game<?, ?> game) {
        Matcher parts = ENTRY.matcher(entry.substring(PREFIX.length()));
        if (!parts.matches()) {
            return Option.none();
        } else if (parts.group(1) == null) {
            return Option.some(new Concession(Way.AGREEMENT, Option.none(), ""));
        }
        return Names.find(parts.group(2), game.seats(), Seat::name)
                .map(seat -> new Concession(
                        Way.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
                        Option.some(seat),
                        Objects.requireNonNullElse(parts.group(3), "")));
    }

    String entry() {
        return PREFIX
                + Names.of(way)
                + seat.map(who -> " " + who).getOrElse("")
                + (reason.isEmpty() ? "" : ": " + reason);
    }

    /** The seat's whole side loses to all the others. */
    Result result(Game<?, ?> game) {
        String summary = seat.map(who -> Prose.capital(who)
                        + (way == Way.FORFEIT ? " forfeits" : " resigns")
                        + (reason.isEmpty() ? "." : ": " + reason))
                .getOrElse("The players agree to a draw.");
        return new Result(
                Names.of(way),
                seat.map(who -> game.sides().remove(who.side())).getOrElse(Array.empty()),
                game.sides().toLinkedMap(side -> side, side -> 0),
                summary);
    }
}

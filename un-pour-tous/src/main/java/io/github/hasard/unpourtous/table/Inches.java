package io.github.hasard.unpourtous.table;

import io.github.hasard.data.Json;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Lengths, which are whole numbers of hundredths of an inch everywhere in this module. */
public final class Inches {
    /** One inch. */
    public static final int ONE = 100;

    /** The longest side of a table. It keeps every product in the geometry within a {@code long}. */
    public static final int LONGEST = 240 * ONE;

    private static final int MOST = Integer.MAX_VALUE / ONE;
    private static final Pattern LENGTH = Pattern.compile("-?[0-9]{1,3}(\\.[0-9]{1,2})?");

    private Inches() {}

    /**
     * The length of so many whole inches.
     *
     * @throws IllegalArgumentException beyond 21,474,836 inches either way, which no {@code int} of hundredths holds
     */
    public static int of(int inches) {
        if (inches > MOST || inches < -MOST) {
            throw new IllegalArgumentException(
                    "A length is " + MOST + " inches at most, either way, not " + inches + ".");
        }
        return inches * ONE;
    }

    /** A length in inches, with no trailing zeros: 250 is {@code 2.5}. */
    public static String text(int length) {
        return BigDecimal.valueOf(length, 2).stripTrailingZeros().toPlainString();
    }

    /** A length in inches, as a JSON number. */
    public static Json toJson(int length) {
        return Json.of(new BigDecimal(text(length)));
    }

    /** Reads what {@link #text} writes: under a thousand inches, with at most two decimals. */
    public static Option<Integer> tryParse(String text) {
        return LENGTH.matcher(text).matches()
                ? Option.some(new BigDecimal(text).movePointRight(2).intValueExact())
                : Option.none();
    }
}

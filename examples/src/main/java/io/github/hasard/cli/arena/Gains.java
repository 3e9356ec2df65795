package io.github.hasard.cli.arena;

import io.github.hasard.bot.Comparison;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two hypotheses of {@code --sprt}, in Elo points. */
record Gains(BigDecimal worthless, BigDecimal worthwhile) {
    private static final String NUMBER = " *([-+]?[0-9]{1,9}(?:\\.[0-9]{1,9})?) *";

    static Gains parse(String typed) {
        Matcher both = Pattern.compile(NUMBER + "," + NUMBER).matcher(typed);
        if (!both.matches()) {
            throw new IllegalArgumentException(
                    "--sprt takes two gains in Elo points, such as 0,20, not " + Names.quote(typed) + ".");
        }
        return new Gains(new BigDecimal(both.group(1)), new BigDecimal(both.group(2)));
    }

    Json json(Comparison test) {
        return Json.object()
                .with("elo0", worthless)
                .with("elo1", worthwhile)
                .with("result", test.isClear() ? test.isStronger() ? "passed" : "failed" : "unclear")
                .with("llr", test.evidence())
                .with("bound", test.bound())
                .with("pairs", test.pairs());
    }
}

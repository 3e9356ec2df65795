package io.github.hasard.host;

import io.github.hasard.data.Form;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Change;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.TooManyOutcomesException;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The odds of what a move changes.
 *
 * @param exact false if they hang on a secret, or had to be sampled
 * @param gloss what {@link View#explain} says of the move
 */
record OddsReply(Distribution<Seq<Change>> odds, boolean exact, String gloss) {
    private static final int TRIALS = 1000;

    /** Less than the default, since a player is waiting and each imagined state may take as many. */
    private static final int STEPS = 100_000;

    private record Share<T>(T value, Fraction chance) {}

    private static final Form<Fraction> CHANCE = Form.object("", Fraction.class)
            .field("numerator", Fraction::numerator, Form.text())
            .field("denominator", Fraction::denominator, Form.text())
            .field("probability", Fraction::doubleValue, Form.number("a share of 1"));

    static final Form<OddsReply> FORM = Form.object("OddsReply", OddsReply.class)
            .field("ok", reply -> true, Form.flag(true))
            .field(
                    "exact",
                    OddsReply::exact,
                    Form.flag().help("False if the odds hang on a secret, or had to be sampled."))
            .field(
                    "outcomes",
                    OddsReply::outcomes,
                    OddsReply.<Seq<Change>>share("MoveOutcome")
                            .field(
                                    "text",
                                    share -> share.value().isEmpty()
                                            ? "nothing changes"
                                            : share.value().map(Change::text).mkString("; "),
                                    Form.text())
                            .fieldsOf(Share::chance, CHANCE)
                            .field("changes", Share::value, Change.FORM.list())
                            .list()
                            .help(
                                    "Each way in which the move can end, the likeliest first. Their chances add up to 1."))
            .field(
                    "changes",
                    OddsReply::changes,
                    OddsReply.<Change>share("ChanceOfChange")
                            .fieldsOf(Share::value, Change.FORM)
                            .fieldsOf(Share::chance, CHANCE)
                            .list()
                            .help("Each change that can come of it, with its own chance, the likeliest first."))
            .field(
                    "gloss",
                    OddsReply::gloss,
                    Form.text().help("A few words on the move, for people. It may be empty."));

    static <S, V extends View> OddsReply of(Game<S, V> game, V view, Move move) {
        String gloss = view.explain(move);
        try {
            Forecast.Seen<Seq<Change>> seen =
                    Forecast.of(game).withBudget(STEPS).changes(view, move);
            return new OddsReply(seen.odds(), !seen.dependsOnSecrets(), gloss);
        } catch (TooManyOutcomesException tooMany) {
            return new OddsReply(Forecast.of(game).sampleChanges(view, move, TRIALS, Seed.of(0)), false, gloss);
        }
    }

    private Seq<Share<Seq<Change>>> outcomes() {
        return likeliestFirst(odds.outcomes().map(outcome -> new Share<>(outcome, odds.probability(outcome))));
    }

    private Seq<Share<Change>> changes() {
        var sums = new java.util.LinkedHashMap<Change, Fraction>();
        odds.forEach((outcome, chance) -> outcome.forEach(change -> sums.merge(change, chance, Fraction::plus)));
        return likeliestFirst(Array.ofAll(sums.entrySet()).map(sum -> new Share<>(sum.getKey(), sum.getValue())));
    }

    private static <T> Seq<Share<T>> likeliestFirst(Seq<Share<T>> shares) {
        return shares.sortBy(share -> share.chance().negate());
    }

    @SuppressWarnings("unchecked") // The class only names the type.
    private static <T> Form<Share<T>> share(String name) {
        return Form.object(name, (Class<Share<T>>) (Class<?>) Share.class);
    }
}

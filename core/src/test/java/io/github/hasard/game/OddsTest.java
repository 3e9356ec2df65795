package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.effect.Position;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import org.junit.jupiter.api.Test;

class OddsTest {
    private static final Move TWO = new Guess.Call(2);

    private final Guess game = Guess.game();
    private final Position<Guess.Board> hidden =
            game.play(game.start(), TWO).get().state();

    @Test
    void aRollThatMayRepeatForEverStillHasExactOdds() {
        Distribution<Integer> score =
                Odds.after(game, hidden, TWO).by(state -> state.world().seeker());
        assertThat(score.outcomes()).containsExactly(2, 3, 4, 5, 6);
        assertThat(score.outcomes().map(score::probability)).containsOnly(Fraction.of(1, 5));
    }

    @Test
    void choicesOnTheWayFollowThePolicyAndEqualStatesMerge() {
        // The first move is always right, so four dice of 2 to 6 make 17 totals; 8 is four twos, and 9 has four ways.
        Odds<Position<Guess.Board>> odds =
                Forecast.of(game).until(state -> false).withBudget(300).after(hidden, TWO);
        assertThat(odds.states().size()).isEqualTo(17);
        assertThat(odds.of(state -> state.world().seeker() <= 9)).isEqualTo(Fraction.of(5, 625));
        Bot<Guess.Sight> wrong = (view, moves, random) -> moves.get(view.seat().index());
        assertThat(Forecast.of(game)
                        .until(state -> false)
                        .withPolicy(wrong)
                        .after(hidden, TWO)
                        .of(state -> state.world().hider() == 6))
                .isEqualTo(Fraction.ONE);
    }

    @Test
    void pastItsBudgetItRefusesAndSamplingAgreesWithTheExactOdds() {
        var tight = Forecast.of(game).withBudget(5);
        assertThatThrownBy(() -> tight.after(hidden, TWO))
                .isInstanceOf(TooManyOutcomesException.class)
                .hasMessageContainingAll("5 steps", "estimate");
        Estimate estimate = tight.estimate(hidden, TWO, state -> state.world().seeker() >= 5, 4000, Seed.of(1));
        assertThat(0.4).isBetween(estimate.low(), estimate.high());
        assertThat(estimate.high() - estimate.low()).isLessThan(0.04);
    }

    @Test
    void aSeatsOddsAreTheSameWhateverTheSecretIs() {
        Position<Guess.Board> elsewhere =
                game.play(game.start(), new Guess.Call(3)).get().state();
        var seen = Forecast.of(game)
                .seen(game.view(hidden, Guess.SEEKER), TWO, view -> view.known().seeker() > 0);
        assertThat(seen)
                .isEqualTo(Forecast.of(game)
                        .seen(
                                game.view(elsewhere, Guess.SEEKER),
                                TWO,
                                view -> view.known().seeker() > 0));
        assertThat(seen.dependsOnSecrets()).isTrue();
        assertThat(Forecast.of(game)
                        .seen(
                                game.view(game.start(), Guess.HIDER),
                                TWO,
                                view -> view.known().hidden())
                        .dependsOnSecrets())
                .isFalse();
    }

    @Test
    void aRefusedMoveHasNoOdds() {
        assertThatThrownBy(() -> Odds.after(game, hidden, new Guess.Call(9)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("number 9");
    }

    @Test
    void anEstimatesIntervalIsWilsons() {
        // The roots of (p - q)^2 = z^2 q (1 - q) / n, for 81 of 263 and for 0 of 20.
        assertThat(new Estimate(81, 263).low()).isCloseTo(0.2553, within(0.0001));
        assertThat(new Estimate(81, 263).high()).isCloseTo(0.3662, within(0.0001));
        assertThat(new Estimate(0, 20).high()).isCloseTo(0.1611, within(0.0001));
    }

    @Test
    void anEstimateWithNoTrialsSpansEverything() {
        assertThat(new Estimate(0, 0)).hasToString("0.0% (0.0 to 100.0)");
        assertThat(new Estimate(81, 263)).hasToString("30.8% (25.5 to 36.6)");
        assertThat(new Estimate(20, 20).low()).isCloseTo(1 - 0.1611, within(0.0001));
        assertThatThrownBy(() -> new Estimate(3, 2)).hasMessageContaining("impossible");
        assertThatThrownBy(() -> new Estimate(-1, 2)).hasMessageContaining("impossible");
    }

    @Test
    void theBudgetCountsEachOutcomePlayedAndAnEstimateEachTrial() {
        var toss = Errand.of("", new Errand.Write(0), new Errand.Toss(Die.D6));
        assertThat(Forecast.of(toss)
                        .withBudget(6)
                        .after(toss.start(), TWO)
                        .states()
                        .size())
                .isEqualTo(6);
        assertThatThrownBy(() -> Forecast.of(toss).withBudget(5).after(toss.start(), TWO))
                .isInstanceOf(TooManyOutcomesException.class);
        assertThat(Forecast.of(toss).estimate(toss.start(), TWO, state -> true, 7, Seed.of(1)))
                .isEqualTo(new Estimate(7, 7));
    }

    @Test
    void pastAHundredThousandStepsAnInquiryStopsWhenItsRoomIsFull() {
        var inquiry = new Inquiry<String>(state -> true, state -> TWO, 500_000, 1000);
        inquiry.hold(1001);
        inquiry.spend(100_001);
        assertThatThrownBy(() -> inquiry.hold(1))
                .isInstanceOf(TooManyOutcomesException.class)
                .hasMessageContaining("more memory");
    }

    @Test
    void diceTooManyToListAreOverAnyBudget() {
        var toss = Errand.of("", new Errand.Toss(Die.d(Integer.MAX_VALUE)));
        assertThatThrownBy(() -> Forecast.of(toss).from(toss.start())).isInstanceOf(TooManyOutcomesException.class);
    }

    @Test
    void aSeatsOddsAreOfWhatItWillSee() {
        var toss = Errand.of("", new Errand.Write(0), new Errand.Toss(Die.d(2)));
        assertThat(Forecast.of(toss)
                        .seen(toss.view(toss.start(), toss.seat("north")), TWO, View::board)
                        .odds())
                .hasToString("{21 : 1/2, 22 : 1/2}");
    }
}

package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class DrawUntilTest {
    private final Deck<Integer> deck = Deck.of(List.of(1, 1, 2, 2, 2, 4, 5));
    private final Roll<Integer> firstEven = deck.drawUntil(card -> card % 2 == 0);

    @Test
    void itsOddsEqualDrawingCardByCard() {
        assertThat(firstEven.distribution()).isEqualTo(cardByCard(deck));
        assertThat(firstEven.distribution().probability(4)).isEqualTo(Fraction.of(1, 4));
    }

    @Test
    void realCardsStopAtTheFirstWantedOne() {
        assertThat(firstEven.read("1 5 1 4").get().result()).isEqualTo(4);
        assertThat(firstEven.read("5 5 4").getLeft()).contains("impossible");
        assertThat(firstEven.read("2 4").getLeft()).contains("Too many");
        assertThat(firstEven.outcomes().outcomes().map(Throw::text)).containsExactlyInAnyOrder("2", "4");
    }

    @Test
    void aDrawThatWouldNeverStopIsRefused() {
        assertThatThrownBy(() -> deck.drawUntil(card -> card > 5)).isInstanceOf(DiceException.class);
    }

    private static Distribution<Integer> cardByCard(Deck<Integer> left) {
        return left.draw()
                .distribution()
                .flatMap(card -> card % 2 == 0 ? Distribution.certain(card) : cardByCard(left.remove(card)));
    }
}

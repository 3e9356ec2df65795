package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DeckTest {
    private record Card(String name) {}

    private static final Deck<String> COURT = Deck.of(Array.of("king", "ace", "king", "jack"));

    @Test
    void decksWithTheSameCardsAreEqualAndDrawAlike() {
        Deck<Card> one = Deck.of(Array.of("b", "c", "a", "b").map(Card::new), Card::name);
        Deck<Card> other = Deck.of(Array.of("c", "d", "b").map(Card::new), Card::name)
                .add(new Card("a"))
                .remove(new Card("d"))
                .add(new Card("b"));
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other).hasToString("[a, b, b, c]");
        assertThat(one.draw(3).cast(new SplittableRandom(1)))
                .isEqualTo(other.draw(3).cast(new SplittableRandom(1)));
    }

    @Test
    void comparableCardsAreInTheirNaturalOrder() {
        assertThat(Deck.of(Array.of(10, 9, 2)).cards()).containsExactly(2, 9, 10);
    }

    @Test
    void removingTakesOneCopyAndLeavesTheOldDeckAlone() {
        assertThat(COURT.remove("king").count("king")).isEqualTo(1);
        assertThat(COURT.removeAll(Array.of("king", "ace", "king")).cards()).containsExactly("jack");
        assertThat(COURT.filter(card -> !card.equals("king")).cards()).containsExactly("ace", "jack");
        assertThat(COURT.count("king")).isEqualTo(2);
    }

    @Test
    void aRealCardCanBeDrawnOnlyAsOftenAsTheDeckHoldsIt() {
        assertThat(COURT.draw(3).read("King ace king").get().result()).containsExactly("ace", "king", "king");
        assertThat(COURT.draw(2).read("ace ace").getLeft())
                .isEqualTo("Face 2, \"ace\", is impossible: the deck can show jack, king.");
    }

    @Test
    void impossibleRequestsAreRefused() {
        assertThatThrownBy(() -> COURT.remove("queen")).hasMessageContaining("no \"queen\"");
        assertThatThrownBy(() -> COURT.removeAll(Array.of("ace", "ace"))).hasMessageContaining("no \"ace\"");
        assertThatThrownBy(() -> COURT.add("KING")).hasMessageContaining("Two different");
        assertThatThrownBy(() -> COURT.draw(5)).hasMessage("Cannot draw 5 cards from a deck of 4.");
        assertThatThrownBy(() -> COURT.filter(card -> false).draw()).hasMessage("Cannot draw 1 card from a deck of 0.");
        assertThatThrownBy(() -> Deck.of(Array.range(0, 52)).draw(13).distribution())
                .hasMessageContaining("Too many outcomes");
    }
}

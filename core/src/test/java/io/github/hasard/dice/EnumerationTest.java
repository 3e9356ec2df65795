package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** Random notation of every form means what going through every throw of its dice says it does. */
class EnumerationTest {
    private static final int MOST_THROWS = 600;

    /** One way for the dice to fall. It follows a script of sides, and takes the first side once that runs out. */
    private static final class Fall implements Written.Hand {
        final List<Integer> sides;
        final List<Integer> sizes = new ArrayList<>();
        final List<Integer> faces = new ArrayList<>();

        Fall(List<Integer> script) {
            sides = new ArrayList<>(script);
        }

        @Override
        public int applyAsInt(List<Integer> die) {
            if (sides.size() == sizes.size()) {
                sides.add(0);
            }
            faces.add(die.get(sides.get(sizes.size())));
            sizes.add(die.size());
            return faces.get(faces.size() - 1);
        }

        Fraction chance() {
            return sizes.stream().map(size -> Fraction.of(1, size)).reduce(Fraction.ONE, Fraction::times);
        }

        /** Null after the last. */
        Fall next() {
            for (int die = sides.size() - 1; die >= 0; die--) {
                if (sides.get(die) + 1 < sizes.get(die)) {
                    Fall next = new Fall(sides.subList(0, die));
                    next.sides.add(sides.get(die) + 1);
                    return next;
                }
            }
            return null;
        }
    }

    @Provide
    Arbitrary<Written<Written.Value>> notation() {
        return Written.notation();
    }

    @Property(seed = "1", tries = 800)
    void theOddsBoundsFacesAndTextAreThoseOfEveryThrow(@ForAll("notation") Written<Written.Value> written) {
        Map<Fall, Integer> totals = new LinkedHashMap<>();
        for (Fall fall = new Fall(List.of()); fall != null; fall = fall.next()) {
            totals.put(fall, written.rule().whole(fall));
            Assume.that(totals.size() <= MOST_THROWS);
        }
        Dice dice = Dice.parse(written.text());
        Dice again = Dice.parse(dice.toString());
        TreeMap<Integer, Fraction> expected = new TreeMap<>();
        totals.forEach((fall, total) -> {
            expected.merge(total, fall.chance(), Fraction::plus);
            String faces = fall.faces.stream().map(String::valueOf).collect(Collectors.joining(" "));
            assertThat(again.read(faces).map(Throw::result).getOrNull())
                    .as(faces)
                    .isEqualTo(total);
        });
        assertThat(dice.distribution()).hasToString(expected.toString().replace("=", ": "));
        assertThat(again).isEqualTo(dice);
        assertThat(List.of(dice.min(), dice.max())).containsExactly(expected.firstKey(), expected.lastKey());
        Naive.assertOutcomesReadBack(dice);
        Throw<Integer> thrown = dice.cast(new SplittableRandom(totals.size()));
        assertThat(dice.read(thrown.text()).get()).isEqualTo(thrown);
    }

    @Tag("soak")
    @Property(seed = "2", tries = 50_000)
    void soAreThoseOfManyMore(@ForAll("notation") Written<Written.Value> written) {
        theOddsBoundsFacesAndTextAreThoseOfEveryThrow(written);
    }
}

package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The rolls that may be thrown again. */
final class Rerolls {
    private Rerolls() {}

    static final class Once<T> extends Roll<T> {
        private final Roll<T> roll;
        private final Predicate<? super T> unwanted;

        Once(Roll<T> roll, Predicate<? super T> unwanted) {
            this.roll = roll;
            this.unwanted = unwanted;
        }

        @Override
        T resolve(Source source) {
            T first = roll.resolve(source);
            return unwanted.test(first) ? roll.resolve(source) : first;
        }

        @Override
        Distribution<Traced<T>> traced() {
            Distribution<Traced<T>> plain = roll.traced();
            BigInteger rerolled = BigInteger.ZERO;
            for (int i = 0; i < plain.size(); i++) {
                if (unwanted.test(plain.outcomeAt(i).result())) {
                    rerolled = rerolled.add(plain.weightAt(i));
                }
            }
            BigInteger eitherThrow = rerolled.add(plain.denominator());
            List<Traced<T>> ways = new ArrayList<>(plain.size());
            BigInteger[] weights = new BigInteger[plain.size()];
            for (int i = 0; i < plain.size(); i++) {
                Traced<T> way = plain.outcomeAt(i);
                boolean twice = unwanted.test(way.result());
                ways.add(twice ? way.then(way, way.result()) : way);
                weights[i] = plain.weightAt(i).multiply(twice ? rerolled : eitherThrow);
            }
            return Distribution.ofDistinct(ways, Weights.of(weights));
        }

        @Override
        public boolean isCertain() {
            return roll.isCertain();
        }

        @Override
        public String toString() {
            return roll + ", rerolled once if need be";
        }
    }

    static final class Until<T> extends Roll<T> {
        private static final Fraction RAREST = Fraction.of(1, 1_000_000);

        private final Roll<T> roll;
        private final Predicate<? super T> wanted;

        /** The caller knows that the throwing will stop. */
        Until(Roll<T> roll, Predicate<? super T> wanted) {
            this.roll = roll;
            this.wanted = wanted;
        }

        static <T> Roll<T> checked(Roll<T> roll, Predicate<? super T> wanted) {
            Fraction chance = roll.distribution().probabilityOf(wanted);
            if (chance.signum() == 0) {
                throw new DiceException("Every result of " + roll + " would be rerolled, for ever.");
            }
            if (chance.compareTo(RAREST) < 0) {
                throw new DiceException("Fewer than one throw of " + roll
                        + " in a million would stand. For the odds alone, use distribution().given(...).");
            }
            return new Until<>(roll, wanted);
        }

        @Override
        T resolve(Source source) {
            T result = roll.resolve(source);
            while (!wanted.test(result)) {
                result = roll.resolve(source);
            }
            return result;
        }

        @Override
        Distribution<Traced<T>> traced() {
            return roll.traced().given(way -> wanted.test(way.result()));
        }

        @Override
        public boolean isCertain() {
            return roll.isCertain();
        }

        @Override
        public String toString() {
            return roll + ", rerolled until it stands";
        }
    }
}

package io.github.hasard.dice;

import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;

/** Takes a roll's faces from what a player typed. */
final class RealDice extends Source.Recording {
    private static final Sides<Integer> PERCENTILE = new Sides.Numbered(100);

    private final Roll<?> roll;
    private final List<String> words;

    /** Whether a d100 may be a tens die and a units die, as in "40 7". */
    private final boolean pairing;

    private int used;

    private RealDice(Roll<?> roll, List<String> words, boolean pairing) {
        this.roll = roll;
        this.words = words;
        this.pairing = pairing;
    }

    /** "40 7" is two results where the roll takes two, and one otherwise. Only a tens die shows 00, so then it pairs. */
    static <T> Either<String, Throw<T>> read(Roll<T> roll, String text) {
        List<String> words = words(text);
        // Players call a D66 by the number that it makes.
        if (words.size() == 1
                && words.get(0).matches("[1-6]{2}")
                && roll.toString().equals("D66")) {
            words = List.of(words.get(0).substring(0, 1), words.get(0).substring(1));
        }
        boolean pairFirst = words.contains("00");
        Either<String, Throw<T>> first = read(roll, words, pairFirst);
        if (first.isRight()) {
            return first;
        }
        Either<String, Throw<T>> second = read(roll, words, !pairFirst);
        return second.isRight() ? second : first;
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || Face.separates(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    private static <T> Either<String, Throw<T>> read(Roll<T> roll, List<String> words, boolean pairing) {
        RealDice dice = new RealDice(roll, words, pairing);
        T result;
        try {
            result = roll.resolve(dice);
        } catch (Misread misread) {
            return Either.left(misread.sentence);
        }
        if (dice.used < dice.words.size()) {
            return Either.left("Too many faces for " + roll + ": " + dice.words.size() + " given, but it takes "
                    + (dice.used == 0 ? "none" : dice.used) + ".");
        }
        return Either.right(new Throw<>(roll, result, dice.trace()));
    }

    @Override
    public int pick(Sides<?> sides) {
        if (used == words.size()) {
            throw new Misread("Too few faces for " + roll + ": " + (used == 0 ? "none" : used)
                    + " given, and the next is from " + sides.name() + " (" + sides.choices() + ").");
        }
        String word = words.get(used++);
        if (pairing
                && sides.equals(PERCENTILE)
                && used < words.size()
                && (word + " " + words.get(used)).matches("\\d0 \\d")) {
            word = word.charAt(0) + words.get(used++);
        }
        int side = sides.find(word);
        if (side < 0) {
            throw new Misread("Face " + used + ", " + Text.quote(word) + ", is impossible: " + sides.name()
                    + " can show " + sides.choices() + ".");
        }
        return remember(side);
    }

    private static final class Misread extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final String sentence;

        Misread(String sentence) {
            super(sentence, null, false, false);
            this.sentence = sentence;
        }
    }
}

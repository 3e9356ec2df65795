package io.github.hasard.dice;

import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;

/** Takes a roll's faces from what a player typed. */
final class RealDice extends Source.Recording {
    private final Roll<?> roll;
    private final List<String> words = new ArrayList<>();
    private int used;

    private RealDice(Roll<?> roll, String text) {
        this.roll = roll;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || Face.separates(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
    }

    static <T> Either<String, Throw<T>> read(Roll<T> roll, String text) {
        RealDice dice = new RealDice(roll, text);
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

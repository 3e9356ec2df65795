package io.github.hasard.dice;

import io.vavr.collection.Array;
import java.util.List;
import java.util.stream.Collectors;

/** The equally likely sides of a die, or the cards left in a deck, counted from 0. Several may show one face. */
interface Sides<F> {
    /** What is thrown or drawn from, for messages. */
    String name();

    int size();

    Face<F> face(int side);

    /** A side that has this label, ignoring case, or -1. */
    int find(String label);

    /** The labels that can show, for messages. */
    String choices();

    /** The numbers from 1 up. They are not stored, so a die may have any number of them. */
    record Numbered(int size) implements Sides<Integer> {
        private static final Array<Face<Integer>> SMALL = Array.tabulate(100, Numbered::number);

        private static Face<Integer> number(int side) {
            return new Face<>(side + 1, Integer.toString(side + 1));
        }

        @Override
        public String name() {
            return "d" + size;
        }

        @Override
        public Face<Integer> face(int side) {
            return side < SMALL.size() ? SMALL.get(side) : number(side);
        }

        @Override
        public int find(String label) {
            if (label.length() > 10 || !label.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return -1;
            }
            long number = Long.parseLong(label);
            if (number == 0) {
                // A real d10 shows its highest face as 0, and a d100 as 00.
                return Integer.toString(size).equals("1" + label) ? size - 1 : -1;
            }
            return number <= size ? (int) number - 1 : -1;
        }

        @Override
        public String choices() {
            return size == 1 ? "1" : "1 to " + size;
        }
    }

    /** Numbers that may be typed with a sign, or as the +, - and blank of a Fate die. */
    record Signed(Listed<Integer> listed) implements Sides<Integer> {
        @Override
        public String name() {
            return listed.name();
        }

        @Override
        public int size() {
            return listed.size();
        }

        @Override
        public Face<Integer> face(int side) {
            return listed.face(side);
        }

        @Override
        public int find(String label) {
            String plain = Text.plain(label);
            return listed.find(
                    switch (plain) {
                        case "+" -> "1";
                        case "-" -> "-1";
                        case "blank" -> "0";
                        default -> plain.replaceFirst("^\\+(?=\\d)", "");
                    });
        }

        @Override
        public String choices() {
            return listed.choices();
        }
    }

    /** Faces given one by one. */
    record Listed<F>(String name, List<Face<F>> faces) implements Sides<F> {
        @Override
        public int size() {
            return faces.size();
        }

        @Override
        public Face<F> face(int side) {
            return faces.get(side);
        }

        @Override
        public int find(String label) {
            String wanted = Face.folded(label);
            for (int side = 0; side < size(); side++) {
                if (Face.folded(face(side).label()).equals(wanted)) {
                    return side;
                }
            }
            return -1;
        }

        @Override
        public String choices() {
            return faces.stream().map(Face::label).distinct().collect(Collectors.joining(", "));
        }
    }
}

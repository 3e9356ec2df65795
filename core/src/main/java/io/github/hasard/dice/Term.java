package io.github.hasard.dice;

/** Identical dice in the notation and their suffixes, gathered as they are read. */
final class Term {
    private static final int TENS_AND_UNITS = 66;

    private final int thrown;
    private final boolean wargame;
    private final StringBuilder text;
    private final int faces;
    private Roll<Integer> die;
    private Keep keep;
    private int least;
    private int greatest;
    private double bits;

    /** How many times the weight changes along the die's values, which is what adding it to a sum costs. */
    private int edges = 2;

    /** Dice of so many sides, spelt as given. Halved dice are rounded up. */
    Term(int thrown, int sides, boolean halved, String spelling) {
        this.thrown = thrown;
        this.wargame = halved || spelling.contains("D");
        this.text = new StringBuilder(spelling);
        this.keep = new Keep(thrown, true);
        if (sides == TENS_AND_UNITS) {
            die = Die.D6.zip(Die.D6, (tens, units) -> 10 * tens + units);
            faces = 36;
            least = 11;
            edges = 12;
        } else {
            die = Die.d(sides);
            faces = sides;
            least = 1;
        }
        greatest = sides;
        bits = Math.log(faces) / Math.log(2);
        if (halved) {
            die = die.map(Term::half);
            least = half(least);
            greatest = half(greatest);
            edges *= 2;
        }
    }

    private static int half(int face) {
        return face - face / 2;
    }

    void rerollOnce(int face) {
        text.append("ro").append(face);
        die = die.rerollOnce(shown -> shown == face);
        bits *= 2;
        edges += 4;
    }

    /** Applies kh, kl, dh or dl. */
    void select(String suffix, int count) {
        text.append(suffix).append(count);
        int chosen = Math.min(count, thrown);
        boolean highest = suffix.endsWith("h");
        keep = suffix.startsWith("k") ? new Keep(chosen, highest) : new Keep(thrown - chosen, !highest);
    }

    /** Scoring 1 or 0 never changes which of two dice is higher, so it may be done before they are kept. */
    void countAtLeast(int threshold) {
        text.append(">=").append(threshold);
        die = die.map(shown -> shown >= threshold ? 1 : 0);
        least = least >= threshold ? 1 : 0;
        greatest = greatest >= threshold ? 1 : 0;
        edges = 4;
    }

    Expression build() {
        return new Expression(
                thrown == 1 && keep.count() == 1 ? die : new Total(die, thrown, keep),
                text.toString(),
                Expression.Binding.TERM,
                wargame,
                (long) least * keep.count(),
                (long) greatest * keep.count(),
                Cost.ofTotal(faces, greatest - least + 1.0, edges, bits, thrown, keep.count()));
    }
}

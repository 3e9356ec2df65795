package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One die of the notation, which takes on the suffixes that act on each die by itself. */
final class NotedDie {
    static final int USUAL_DEPTH = 3;

    private Roll<Integer> roll;

    /** What it can show, in ascending order. Until it is rerolled or explodes, the entries are equally likely. */
    private int[] values;

    private Cost cost;

    /** How many times the weight changes along its values, which is what adding it to a sum costs. */
    private double edges;

    private final int sides;
    private int dice = 1;
    private @Nullable Exploding exploding;

    /** How it is written after a count, such as d8. */
    private String letters;

    /** How it is said, with %s for "die" or "dice". */
    private final String kind;

    private boolean halved;
    private final StringBuilder suffixes = new StringBuilder();
    private final List<String> changes = new ArrayList<>();

    private NotedDie(Roll<Integer> roll, int[] values, int sides, double edges, String letters, String kind) {
        this.roll = roll;
        this.values = values;
        this.cost = Cost.ofDie(values.length);
        this.sides = sides;
        this.edges = edges;
        this.letters = letters;
        this.kind = kind;
    }

    static NotedDie numbered(int sides, String letters) {
        int[] values = new int[sides];
        Arrays.setAll(values, side -> side + 1);
        return new NotedDie(Die.d(sides), values, sides, 2, letters, Text.number(sides) + "-sided %s");
    }

    static NotedDie tensAndUnits() {
        int[] values = new int[36];
        Arrays.setAll(values, way -> 10 * (way / 6 + 1) + way % 6 + 1);
        NotedDie die = new NotedDie(
                Die.D6.zip(Die.D6, (tens, units) -> 10 * tens + units), values, 66, 12, "D66", "tens-and-units %s");
        die.changes.add("two six-sided dice read as 11 to 66");
        return die;
    }

    static NotedDie fate() {
        return listed(List.of(-1, 0, 1), "dF", "Fate %s");
    }

    static NotedDie listed(List<Integer> faces) {
        String list = faces.stream().map(String::valueOf).collect(Collectors.joining(","));
        return listed(faces, "d{" + list + "}", "%s marked " + list.replace(',', '/'));
    }

    private static NotedDie listed(List<Integer> faces, String letters, String kind) {
        int[] values = faces.stream().mapToInt(face -> face).sorted().toArray();
        return new NotedDie(Die.signed(letters, faces), values, values.length, 2.0 * values.length, letters, kind);
    }

    /** Rounds up. */
    NotedDie halved() {
        halved = true;
        letters = letters.equals("d6") ? "D" : letters.equals("d%") ? "d100" : letters;
        edges *= 2;
        changes.add("halved and rounded up");
        map(face -> (int) -Math.floorDiv(-(long) face, 2));
        return this;
    }

    void rerollOnce(Mark mark) {
        roll = roll.rerollOnce(mark::isMetBy);
        cost = cost.withBits(2 * cost.bits());
        edges += 4;
        note("ro" + mark.shortText(), "rerolled once on " + mark.words());
    }

    /** How many throws it takes on average to get a face that does not meet the mark: infinity if all do. */
    double throwsToAvoid(Mark mark) {
        return (double) values.length
                / Arrays.stream(values).filter(face -> !mark.isMetBy(face)).count();
    }

    void rerollUntilItStands(Mark mark) {
        dice = (int) throwsToAvoid(mark);
        roll = new Rerolls.Until<>(roll, face -> !mark.isMetBy(face));
        values = Arrays.stream(values).filter(face -> !mark.isMetBy(face)).toArray();
        edges += 2;
        note("rr" + mark.shortText(), "rerolled for as long as it shows " + mark.words());
    }

    /** The mark of an explosion that names none. */
    Mark highestFace() {
        return new Mark(Comparison.EQUAL, values[values.length - 1]);
    }

    /** The check is shown the cost of each further throw before any of its work is done, and may refuse it. */
    void explode(Mark mark, int depth, String written, Consumer<Cost> check) {
        int[] again = Arrays.stream(values).distinct().filter(mark::isMetBy).toArray();
        int[] standing =
                Arrays.stream(values).filter(face -> !mark.isMetBy(face)).toArray();
        Cost first = cost;
        for (int more = 0; more < depth; more++) {
            cost = cost.exploded(first, (double) again.length * values.length);
            check.accept(cost);
            int[] rest = values;
            IntStream added =
                    Arrays.stream(again).flatMap(face -> Arrays.stream(rest).map(total -> face + total));
            values = distinct(
                    IntStream.concat(Arrays.stream(standing), added).sorted().toArray());
            cost = cost.withOutcomes(values.length);
        }
        exploding = new Exploding(roll, mark, depth);
        roll = exploding;
        dice *= depth + 1;
        edges = again.length > 1 ? 2.0 * values.length : (edges + 2) * (depth + 1);
        note(
                written,
                "thrown again and added on " + mark.words() + ", " + Text.plural(depth, "more time") + " at most");
    }

    void atLeast(int least) {
        map(face -> Math.max(face, least));
        cost = cost.with(Cost.NONE, values.length);
        edges += 1;
        note("min" + least, "raised to at least " + least);
    }

    void atMost(int most) {
        map(face -> Math.min(face, most));
        cost = cost.with(Cost.NONE, values.length);
        edges += 1;
        note("max" + most, "lowered to at most " + most);
    }

    Roll<Integer> roll() {
        return roll;
    }

    /** The different values that it can show, in ascending order. */
    int[] values() {
        return distinct(values);
    }

    Bounds bounds() {
        return new Bounds(values[0], values[values.length - 1], true);
    }

    Cost cost() {
        return cost;
    }

    double edges() {
        return edges;
    }

    Extent extent() {
        return new Extent(dice, sides, exploding == null ? Extent.NONE.uncut() : exploding::uncut);
    }

    boolean explodes() {
        return exploding != null;
    }

    boolean isWargame() {
        return halved || letters.startsWith("D");
    }

    /** So many of them as they are written. */
    String text(String count) {
        boolean implied = count.equals("1") && (halved || !letters.equals("D"));
        return (implied ? "" : count) + (halved ? "½" : "") + letters + suffixes;
    }

    /** As in "six-sided dice (rerolled once on 1)". */
    String words(boolean one) {
        return kind.replace("%s", one ? "die" : "dice")
                + (changes.isEmpty() ? "" : (one ? " (" : " (each ") + String.join("; then ", changes) + ")");
    }

    private void note(String suffix, String words) {
        suffixes.append(suffix);
        changes.add(words);
    }

    /** The function must never fall as the face rises. */
    private void map(IntUnaryOperator function) {
        roll = roll.map(function::applyAsInt);
        values = Arrays.stream(values).map(function).toArray();
    }

    private static int[] distinct(int[] sorted) {
        int[] distinct = new int[sorted.length];
        int size = 0;
        for (int value : sorted) {
            if (size == 0 || value != distinct[size - 1]) {
                distinct[size++] = value;
            }
        }
        return Arrays.copyOf(distinct, size);
    }
}

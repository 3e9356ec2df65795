package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random notation, each piece with what a player would do for it, one die at a time. It uses none of the parser. */
record Written<T>(String text, T rule) {
    /** Throws a die with these faces. */
    interface Hand extends ToIntFunction<List<Integer>> {}

    /** Divisions are left unrounded if {@code exactly}. */
    interface Value {
        Fraction of(Hand hand, boolean exactly);

        default int whole(Hand hand) {
            return of(hand, false).numerator().intValueExact();
        }
    }

    interface Thrower extends ToIntFunction<Hand> {}

    @Override
    public String toString() {
        return text;
    }

    static Arbitrary<Written<Value>> notation() {
        Arbitrary<Written<Value>> leaf = Arbitraries.oneOf(dice(), dice(), numbers());
        Arbitrary<Written<Value>> small = Arbitraries.oneOf(leaf, leaf, pools(leaf), rolledCounts());
        Arbitrary<Written<Value>> joined = Arbitraries.oneOf(joined(small, leaf), divided(small));
        Arbitrary<Written<Value>> large =
                Arbitraries.oneOf(joined(joined, numbers()), joined(numbers(), joined), divided(joined), joined);
        return Arbitraries.oneOf(dice(), small, large, rounded(large), pools(joined))
                .withoutEdgeCases();
    }

    private static Written<Value> value(String text, Value rule) {
        return new Written<>(text, rule);
    }

    private static Fraction whole(long n) {
        return Fraction.of(n, 1);
    }

    private static Fraction floor(Fraction value) {
        return whole(Math.floorDiv(
                value.numerator().longValueExact(), value.denominator().longValueExact()));
    }

    private static Arbitrary<Written<Value>> numbers() {
        return Arbitraries.of(-2, 0, 1, 2, 3, 7).map(n -> value(n.toString(), (hand, exactly) -> whole(n)));
    }

    private static Arbitrary<Written<IntPredicate>> marks() {
        return Combinators.combine(Arbitraries.of(">=", ">", "<=", "<", "="), Arbitraries.of(-1, 1, 2, 3, 4))
                .as((sign, n) -> new Written<>(sign + n, face -> holds(sign, Integer.compare(face, n))));
    }

    private static boolean holds(String sign, int order) {
        return sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }

    /** A die from its d onwards, with the suffixes that act on each die. */
    private static Arbitrary<Written<Thrower>> die() {
        Arbitrary<Written<List<Integer>>> faces = Arbitraries.of(
                new Written<>("d2", Naive.numbers(2)),
                new Written<>("d3", Naive.numbers(3)),
                new Written<>("D4", Naive.numbers(4)),
                new Written<>("dF", List.of(-1, 0, 1)),
                new Written<>("d{3, 1,3}", List.of(3, 1, 3)),
                new Written<>("d{-2,2,500}", List.of(-2, 2, 500)));
        return Combinators.combine(
                        faces,
                        Arbitraries.of("", "", "", "ro", "rr"),
                        marks(),
                        Arbitraries.of(-1, -1, -1, -1, 0, 1, 2),
                        marks().injectNull(0.4),
                        Arbitraries.of("", "", "", "min2", "max2", "max3min0"))
                .as(Written::die);
    }

    private static Written<Thrower> die(
            Written<List<Integer>> faces,
            String reroll,
            Written<IntPredicate> unwanted,
            int depth,
            Written<IntPredicate> explodes,
            String clamp) {
        List<Integer> standing =
                faces.rule.stream().filter(face -> !unwanted.rule.test(face)).toList();
        boolean until = reroll.equals("rr") && !standing.isEmpty();
        boolean once = reroll.equals("ro");
        List<Integer> shown = until ? standing : faces.rule;
        Thrower one = hand -> {
            int face = hand.applyAsInt(shown);
            return once && unwanted.rule.test(face) ? hand.applyAsInt(shown) : face;
        };
        IntPredicate again = explodes == null ? face -> face == Collections.max(shown) : explodes.rule;
        String text = faces.text
                + (until || once ? reroll + unwanted.text : "")
                + (depth < 0 ? "" : "!" + (explodes == null ? "" : explodes.text) + "depth" + depth)
                + clamp;
        return new Written<>(text, hand -> {
            List<Integer> all = new ArrayList<>(List.of(one.applyAsInt(hand)));
            while (all.size() <= depth && again.test(all.get(all.size() - 1))) {
                all.add(one.applyAsInt(hand));
            }
            int total = all.stream().mapToInt(n -> n).sum();
            return switch (clamp) {
                case "min2" -> Math.max(2, total);
                case "max2" -> Math.min(2, total);
                case "max3min0" -> Math.max(0, Math.min(3, total));
                default -> total;
            };
        });
    }

    /** Each takes sorted dice to those that are left. */
    private static Arbitrary<Written<UnaryOperator<List<Integer>>>> cuts() {
        return Combinators.combine(
                        Arbitraries.of("kh", "k", "kl", "dh", "dl", "-L", "-H"), Arbitraries.of(0, 1, 1, 2, 2, 3))
                .as((cut, n) -> new Written<>(cut + (n == 1 && !cut.equals("k") ? "" : n), dice -> {
                    int size = dice.size();
                    int chosen = Math.min(n, size);
                    return switch (cut) {
                        case "kh", "k" -> dice.subList(size - chosen, size);
                        case "kl" -> dice.subList(0, chosen);
                        case "dh", "-H" -> dice.subList(0, size - chosen);
                        default -> dice.subList(chosen, size);
                    };
                }));
    }

    private static Arbitrary<Written<ToIntFunction<List<Integer>>>> selections() {
        return Combinators.combine(cuts().list().ofMaxSize(2), marks().injectNull(0.6), marks().injectNull(0.6))
                .as((cuts, success, failure) -> new Written<>(
                        cuts.stream().map(Written::text).collect(Collectors.joining(" "))
                                + (success == null ? "" : success.text + (failure == null ? "" : "f" + failure.text)),
                        thrown -> {
                            List<Integer> dice = thrown.stream().sorted().toList();
                            for (var cut : cuts) {
                                dice = cut.rule.apply(dice);
                            }
                            return success == null
                                    ? dice.stream().mapToInt(n -> n).sum()
                                    : count(dice, success) - (failure == null ? 0 : count(dice, failure));
                        }));
    }

    private static int count(List<Integer> dice, Written<IntPredicate> mark) {
        return (int) dice.stream().filter(mark.rule::test).count();
    }

    private static Arbitrary<Written<Value>> dice() {
        return several(Arbitraries.of(0, 1, 1, 2, 2, 3, 4).map(n -> new Written<>(n.toString(), hand -> n)));
    }

    private static Arbitrary<Written<Value>> rolledCounts() {
        return several(Arbitraries.of(
                new Written<>("(d3)", hand -> hand.applyAsInt(Naive.numbers(3))),
                new Written<>("(2*d2-2)", hand -> 2 * hand.applyAsInt(Naive.numbers(2)) - 2)));
    }

    private static Arbitrary<Written<Value>> several(Arbitrary<Written<Thrower>> counts) {
        return Combinators.combine(counts, die(), selections())
                .as((count, die, selection) -> value(count.text + die.text + selection.text, (hand, exactly) -> {
                    List<Integer> dice = new ArrayList<>();
                    for (int left = count.rule.applyAsInt(hand); left > 0; left--) {
                        dice.add(die.rule.applyAsInt(hand));
                    }
                    return whole(selection.rule.applyAsInt(dice));
                }));
    }

    private static Arbitrary<Written<Value>> pools(Arbitrary<Written<Value>> entry) {
        return Combinators.combine(entry, entry, Arbitraries.of("ab", "aba", "a", "abb"), selections())
                .as((a, b, pattern, selection) -> {
                    var entries =
                            pattern.chars().mapToObj(c -> c == 'a' ? a : b).toList();
                    return value(
                            entries.stream().map(Written::text).collect(Collectors.joining(", ", "{", "}"))
                                    + selection.text,
                            (hand, exactly) -> whole(selection.rule.applyAsInt(entries.stream()
                                    .map(each -> each.rule.whole(hand))
                                    .toList())));
                });
    }

    private static Arbitrary<Written<Value>> joined(Arbitrary<Written<Value>> left, Arbitrary<Written<Value>> right) {
        Arbitrary<BiFunction<Written<Value>, Written<Value>, Written<Value>>> operators = Arbitraries.of(
                (a, b) -> join("(%s)+(%s)", a, b, Fraction::plus),
                (a, b) -> join("(%s) - (%s)", a, b, Fraction::minus),
                (a, b) -> join("-(%s)*(%s)", a, b, (x, y) -> x.negate().times(y)),
                (a, b) -> join("max(%s,%s)", a, b, (x, y) -> Collections.max(List.of(x, y))),
                (a, b) -> join("MIN (%s, 2, %s)", a, b, (x, y) -> Collections.min(List.of(x, whole(2), y))));
        Arbitrary<BiFunction<Written<Value>, Written<Value>, Written<Value>>> tests = Arbitraries.of(
                        ">=", ">", "<=", "<", "=")
                .map(sign -> (a, b) -> value(
                        "(" + a.text + ")+1" + sign + "(" + b.text + ")",
                        (hand, exactly) -> whole(
                                holds(sign, Integer.compare(a.rule.whole(hand) + 1, b.rule.whole(hand))) ? 1 : 0)));
        return Combinators.combine(left, right, Arbitraries.oneOf(operators, operators, tests))
                .as((a, b, operator) -> operator.apply(a, b));
    }

    private static Written<Value> join(String form, Written<Value> a, Written<Value> b, BinaryOperator<Fraction> rule) {
        return value(
                form.formatted(a.text, b.text),
                (hand, exactly) -> rule.apply(a.rule.of(hand, exactly), b.rule.of(hand, exactly)));
    }

    private static Arbitrary<Written<Value>> divided(Arbitrary<Written<Value>> above) {
        Arbitrary<Written<Thrower>> below = Arbitraries.of(
                new Written<>("2", hand -> 2),
                new Written<>("-3", hand -> -3),
                new Written<>("2d2", hand -> hand.applyAsInt(Naive.numbers(2)) + hand.applyAsInt(Naive.numbers(2))));
        return Combinators.combine(above, below)
                .as((a, b) -> value("(" + a.text + ")/" + b.text, (hand, exactly) -> {
                    Fraction quotient = a.rule.of(hand, exactly).dividedBy(whole(b.rule.applyAsInt(hand)));
                    return exactly ? quotient : floor(quotient);
                }));
    }

    private static Arbitrary<Written<Value>> rounded(Arbitrary<Written<Value>> inner) {
        return Combinators.combine(inner, Arbitraries.of(true, false))
                .as((a, up) -> value((up ? "ceil(" : "floor(") + a.text + ")", (hand, exactly) -> {
                    Fraction value = a.rule.of(hand, true);
                    return up ? floor(value.negate()).negate() : floor(value);
                }));
    }
}

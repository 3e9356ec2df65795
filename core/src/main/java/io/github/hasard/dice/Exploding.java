package io.github.hasard.dice;

import java.math.BigInteger;

/** A die that is thrown again and added to while it meets a mark, {@code depth} more times at most. */
final class Exploding extends Roll<Integer> {
    private final Roll<Integer> die;
    private final Mark mark;
    private final int depth;

    Exploding(Roll<Integer> die, Mark mark, int depth) {
        this.die = die;
        this.mark = mark;
        this.depth = depth;
    }

    /** The chance that none of a rolled number of dice is cut short, given the chance for one. */
    static Fraction neverCut(Distribution<Integer> count, Fraction once) {
        int most = count.outcomeAt(count.size() - 1);
        BigInteger weight = BigInteger.ZERO;
        for (int i = 0; i < count.size(); i++) {
            int dice = count.outcomeAt(i);
            weight = weight.add(count.weightAt(i)
                    .multiply(once.numerator().pow(dice))
                    .multiply(once.denominator().pow(most - dice)));
        }
        return Fraction.of(
                weight, count.denominator().multiply(once.denominator().pow(most)));
    }

    /** The chance that it stops by itself: that not every throw meets the mark. */
    Fraction uncut() {
        Fraction again = die.distribution().probabilityOf(mark::isMetBy);
        return Fraction.ONE.minus(Fraction.reduced(
                again.numerator().pow(depth + 1), again.denominator().pow(depth + 1)));
    }

    @Override
    Integer resolve(Source source) {
        int face = die.resolve(source);
        int total = face;
        for (int more = 0; more < depth && mark.isMetBy(face); more++) {
            face = die.resolve(source);
            total += face;
        }
        return total;
    }

    @Override
    Distribution<Traced<Integer>> traced() {
        Distribution<Traced<Integer>> first = die.traced();
        Distribution<Traced<Integer>> totals = first;
        for (int more = 0; more < depth; more++) {
            Distribution<Traced<Integer>> rest = totals;
            totals = first.flatMap(face -> mark.isMetBy(face.result())
                    ? rest.relabel(way -> face.then(way, face.result() + way.result()))
                    : Distribution.certain(face));
        }
        return totals;
    }

    @Override
    public boolean isCertain() {
        return false;
    }

    @Override
    public String toString() {
        return die + ", exploding on " + mark.words();
    }
}

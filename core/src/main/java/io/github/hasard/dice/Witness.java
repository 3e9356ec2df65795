package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Finds one way to throw a given {@link Total}: kept dice that add up to it, then dropped dice at their worst. */
final class Witness {
    private final Distribution<Traced<Integer>> die;
    private final int thrown;
    private final Keep keep;

    /** For a die with gaps: bit t of entry n says that n dice can total t more than their least. */
    private volatile @Nullable List<BigInteger> reachable;

    Witness(Distribution<Traced<Integer>> die, int thrown, Keep keep) {
        this.die = die;
        this.thrown = thrown;
        this.keep = keep;
    }

    void write(int total, IntConsumer out) {
        int top = die.size() - 1;
        int needed = (int) (total - (long) die.outcomeAt(0).result() * keep.count());
        for (int after = keep.count() - 1; after >= 0; after--) {
            int face = Math.min(top, needed);
            if (excess(top) != top) {
                while (excess(face) > needed || !reachable().get(after).testBit(needed - excess(face))) {
                    face--;
                }
            }
            needed -= excess(face);
            die.outcomeAt(face).trace().writeTo(out);
        }
        for (int d = keep.count(); d < thrown; d++) {
            die.outcomeAt(keep.highest() ? 0 : top).trace().writeTo(out);
        }
    }

    private int excess(int face) {
        return die.outcomeAt(face).result() - die.outcomeAt(0).result();
    }

    private List<BigInteger> reachable() {
        List<BigInteger> known = reachable;
        if (known == null) {
            known = new ArrayList<>(List.of(BigInteger.ONE));
            for (int n = 1; n < keep.count(); n++) {
                BigInteger totals = BigInteger.ZERO;
                for (int face = 0; face < die.size(); face++) {
                    totals = totals.or(known.get(n - 1).shiftLeft(excess(face)));
                }
                known.add(totals);
            }
            reachable = known;
        }
        return known;
    }
}

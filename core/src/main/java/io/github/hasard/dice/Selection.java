package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The suffixes that act on all the dice of a term together: which are kept, and what each is worth. */
final class Selection {
    /** Keeps or drops so many of the highest or the lowest dice that are still in. */
    record Cut(boolean keeps, boolean highest, int count) {
        Ranks of(Ranks in) {
            int chosen = Math.min(count, in.count());
            int kept = keeps ? chosen : in.count() - chosen;
            return keeps == highest ? new Ranks(in.to() - kept, in.to()) : new Ranks(in.from(), in.from() + kept);
        }
    }

    final List<Cut> cuts = new ArrayList<>();

    @Nullable
    Mark success;

    @Nullable
    Mark failure;

    /** Which of so many dice are kept, counted from the lowest. */
    Ranks ranks(int thrown) {
        Ranks ranks = new Ranks(0, thrown);
        for (Cut cut : cuts) {
            ranks = cut.of(ranks);
        }
        return ranks;
    }

    boolean counts() {
        return success != null;
    }

    int worth(int face) {
        if (success == null) {
            return face;
        }
        return (success.isMetBy(face) ? 1 : 0) - (failure != null && failure.isMetBy(face) ? 1 : 0);
    }

    /** What a face within the bounds may be worth. */
    Bounds worth(Bounds faces) {
        return counts() ? new Bounds(failure == null ? 0 : -1, 1, false) : faces;
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (Cut cut : cuts) {
            text.append(cut.keeps() ? 'k' : 'd')
                    .append(cut.highest() ? 'h' : 'l')
                    .append(cut.count());
        }
        return text + (success == null ? "" : success.text()) + (failure == null ? "" : "f" + failure.text());
    }

    /** What is done with the dice, which are said as given. */
    String words(String dice, boolean one) {
        String kept = dice;
        for (Cut cut : cuts) {
            kept = (cut.keeps() ? "the " : "all but the ") + (cut.highest() ? "highest " : "lowest ")
                    + (cut.count() == 1 ? "" : cut.count() + " ") + "of " + kept;
        }
        if (success == null) {
            boolean single = cuts.isEmpty() ? one : cuts.stream().anyMatch(cut -> cut.keeps() && cut.count() == 1);
            return single ? kept : "the total of " + kept;
        }
        return "how many of " + kept + " show " + success.words()
                + (failure == null ? "" : ", less how many show " + failure.words());
    }
}

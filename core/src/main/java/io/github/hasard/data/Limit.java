package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;
import java.util.function.Function;

/**
 * A stated limit on the size of something in a file.
 *
 * @param whole what holds the things, as it begins a sentence: {@code A map}
 * @param parts what is counted: {@code areas}
 */
public record Limit(String whole, int most, String parts) {
    /** Notes a problem if a count is past the limit. */
    public void check(Node place, long count) {
        if (count > most) {
            place.problem(breach(count));
        }
    }

    /** Whether a count is within the limit. If it is not, that is noted as a problem. */
    public boolean allows(Node place, long count) {
        check(place, count);
        return count <= most;
    }

    /** Gives the reading up if a count is past the limit, so that no time or memory goes on what is too large. */
    public void enforce(Node place, long count) {
        if (count > most) {
            place.stopUnless(false, breach(count));
        }
    }

    /** A list or a table, once its length has been {@link #enforce enforced}. */
    public Node on(Node node) {
        enforce(node, node.json().items().size() + node.json().entries().count(entry -> !Node.isRemark(entry._1)));
        return node;
    }

    /** A list's values; none, with a problem, if there are too many. */
    public <T> Seq<T> list(Node list, Function<Node, T> reader) {
        return allows(list, list.json().items().size()) ? list.list(reader) : Array.empty();
    }

    /** The sentence that refuses a count. */
    public String breach(long count) {
        return String.format(Locale.ROOT, "%s has at most %,d %s, not %,d.", whole, most, parts, count);
    }
}

package io.github.hasard.unpourtous.swordplay;

/** The attacks that were not parried: the first fighter's, and the second's. They sort in that order. */
public record Hits(int first, int second) implements Comparable<Hits> {
    @Override
    public int compareTo(Hits other) {
        return first != other.first ? Integer.compare(first, other.first) : Integer.compare(second, other.second);
    }
}

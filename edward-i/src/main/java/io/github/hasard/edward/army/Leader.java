package io.github.hasard.edward.army;

/**
 * A general.
 *
 * @param king whether he is Edward himself, whom the King card calls away
 */
public record Leader(String name, Quality quality, boolean king) {
    /** A general other than the King. */
    public static Leader of(String name, Quality quality) {
        return new Leader(name, quality, false);
    }

    /** The King. */
    public static Leader edward(Quality quality) {
        return new Leader("Edward", quality, true);
    }

    /** The same man, of another quality. */
    public Leader withQuality(Quality quality) {
        return new Leader(name, quality, king);
    }
}

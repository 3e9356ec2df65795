package io.github.hasard.edward.army;

/**
 * A general.
 *
 * @param king whether he is Edward himself, whom the King card calls away
 */
public record Leader(String name, Quality quality, boolean king) {
    public static Leader of(String name, Quality quality) {
        return new Leader(name, quality, false);
    }

    public static Leader edward(Quality quality) {
        return new Leader("Edward", quality, true);
    }

    public Leader withQuality(Quality quality) {
        return new Leader(name, quality, king);
    }
}

package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.campaign.Opposition;

/** What the two-player campaign adds to the world. In the other games it stays {@link #NONE}. */
public record Contest(Opposition opposition) {
    public static final Contest NONE = new Contest(Opposition.of(0));

    public Contest with(Opposition changed) {
        return new Contest(changed);
    }
}

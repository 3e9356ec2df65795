package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.effect.Position;
import io.vavr.control.Option;

/**
 * What the two-player campaign adds to the world. In the other games it stays {@link #NONE}.
 *
 * @param field the battle being fought, secrets and all. Its world is built on this one, which so cannot name it
 */
public record Contest(Opposition opposition, Option<Position<?>> field) {
    public static final Contest NONE = new Contest(Opposition.of(0), Option.none());

    public Contest with(Opposition changed) {
        return new Contest(changed, field);
    }

    public Contest withField(Option<Position<?>> changed) {
        return new Contest(opposition, changed);
    }
}

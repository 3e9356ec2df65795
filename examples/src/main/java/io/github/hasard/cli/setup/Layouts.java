package io.github.hasard.cli.setup;

import io.github.hasard.features.Features;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import java.util.LinkedHashMap;
import java.util.Map;

/** The features of the set-ups used lately, as each takes a second to survey. It can be shared between threads. */
public final class Layouts {
    private static final int KEPT = 32;

    private final Map<Setup, Features> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    public synchronized Features of(Game<?, ?> game) {
        Features features = recent.computeIfAbsent(game.setup(), setup -> Features.of(game));
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return features;
    }
}

package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Effect;

/** An effect that sees only the public field. */
public interface FieldEffect extends Rule, Effect<World> {}

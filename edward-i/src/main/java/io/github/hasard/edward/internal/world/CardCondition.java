package io.github.hasard.edward.internal.world;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Effect;

/**
 * One of the things that a card does: the unit in which a smaller English army cancels.
 *
 * @param campaign whether it changes the campaign and not the battle
 * @param afterRemarriage whether it follows the Ace's sentence on remarriage, and so may be read as needing one
 * @param written its entry in the data
 */
public record CardCondition(Effect<World> effect, boolean campaign, boolean afterRemarriage, Json written) {}

package io.github.hasard.joan.campaign;

import io.vavr.collection.Array;

/**
 * One scenario of the campaign.
 *
 * @param key its name in data and moves
 * @param fromAnotherBox whether its own rules are missing, so that it is reported from the table or played as a house
 *     stand-in
 * @param briefing a line for each player, with their units and starting extras; and for one of the Compendium's own, its
 *     length, scoring and special rules
 */
public record Chapter(String key, String title, boolean fromAnotherBox, boolean optional, Array<String> briefing) {}

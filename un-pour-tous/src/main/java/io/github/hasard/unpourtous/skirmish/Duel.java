package io.github.hasard.unpourtous.skirmish;

/**
 * A fighter's part in a duel. While it lasts, nobody but his opponent may charge, fight or shoot him.
 *
 * @param saluted whether the two have met and saluted, so that they now close and fight
 */
public record Duel(FighterId opponent, Terms terms, boolean saluted) {}

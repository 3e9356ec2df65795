/**
 * The contract that every game keeps: a {@link io.github.hasard.game.Game} turns immutable states into new ones, one
 * move or chance outcome at a time. {@link io.github.hasard.game.Match} adds a seed, history, undo and bots, and
 * {@link io.github.hasard.game.GameRecord} saves it.
 */
package io.github.hasard.game;

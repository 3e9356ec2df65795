/**
 * The machinery for writing a game. Rules are {@link io.github.hasard.effect.Step steps}: small records on an
 * {@link io.github.hasard.effect.Agenda}, which a {@link io.github.hasard.effect.Position} runs until one needs a choice
 * or a roll. An {@link io.github.hasard.effect.Effect} is a step that can also be put into words and loaded from data.
 * A {@link io.github.hasard.effect.PositionGame} makes a game of them.
 *
 * <p>Throughout, {@code W} is the game's world: its immutable pieces, tracks and secrets, equal by value. Programs that
 * only play a game do not need this package.
 */
package io.github.hasard.effect;

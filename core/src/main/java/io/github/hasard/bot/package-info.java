/**
 * Players for any game. {@link io.github.hasard.bot.Bots} has the built-in ones, and an {@link
 * io.github.hasard.bot.Arena} plays bots against each other and gives their {@link io.github.hasard.bot.Standings}. A
 * bot of your own is one {@link io.github.hasard.game.Bot} lambda.
 */
package io.github.hasard.bot;

/**
 * Bots for any game. {@link io.github.hasard.bot.Bots} has the built-in ones, and {@link io.github.hasard.bot.Search} is
 * one to build on. An {@link io.github.hasard.bot.Arena} plays bots against each other and gives their {@link
 * io.github.hasard.bot.Standings}; a {@link io.github.hasard.bot.Lineup} seats them in one match. A bot of your own is a
 * {@link io.github.hasard.game.Bot} lambda, or a {@link io.github.hasard.game.Player}.
 */
package io.github.hasard.bot;

/** The campaign, and the steps after a game, as games: their order of play, states and views. */
package io.github.hasard.unpourtous.series;

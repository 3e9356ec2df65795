/**
 * Terry Gore's Edward I campaign, and its event deck on its own. This library is unofficial. Start at {@link
 * io.github.hasard.edward.EdwardI}, which makes the games. Their moves and events are in {@link
 * io.github.hasard.edward.campaign} and {@link io.github.hasard.edward.battle}, and the orders of battle in {@link
 * io.github.hasard.edward.army}. Rules of your own come in through {@link io.github.hasard.edward.house}.
 */
package io.github.hasard.edward;

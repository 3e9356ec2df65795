/**
 * The <i>Time of Legends: Joan of Arc</i> Compendium, by Pascal Bernard. This library is unofficial. Start at {@link
 * io.github.hasard.joan.JoanOfArc}, which makes the games. Their states, views, moves and events are in {@link
 * io.github.hasard.joan.battle} and {@link io.github.hasard.joan.campaign}.
 */
package io.github.hasard.joan;

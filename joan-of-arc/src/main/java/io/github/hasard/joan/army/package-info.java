/**
 * Who fights: the {@link io.github.hasard.joan.army.Card} that describes a troop or character, the
 * {@link io.github.hasard.joan.army.Unit} that stands on the board, and the orders and tokens that players spend.
 */
package io.github.hasard.joan.army;

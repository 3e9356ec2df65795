/** Fights: the weapons taken up, the secret split, the dice, the hits, and the winner's manoeuvre. */
package io.github.hasard.unpourtous.melee;

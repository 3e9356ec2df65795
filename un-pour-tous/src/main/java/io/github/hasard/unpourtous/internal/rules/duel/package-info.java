/** Duels, from the calling out to the loser leaving the field. */
package io.github.hasard.unpourtous.internal.rules.duel;

/** Duels: calling a Hero out, the walk to the ground, and the loser's walk from it. */
package io.github.hasard.unpourtous.duel;

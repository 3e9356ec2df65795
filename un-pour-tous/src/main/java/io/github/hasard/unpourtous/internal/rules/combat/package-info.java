/** Fights, and the hits, wounds and misfires that shooting shares with them. */
package io.github.hasard.unpourtous.internal.rules.combat;

/** Exact odds of an exchange of blows, and the best way to split one's dice. Start at {@link io.github.hasard.unpourtous.swordplay.Swordplay}. */
package io.github.hasard.unpourtous.swordplay;

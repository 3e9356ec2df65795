/** How a game ends, and what it scores. */
package io.github.hasard.unpourtous.internal.rules.victory;

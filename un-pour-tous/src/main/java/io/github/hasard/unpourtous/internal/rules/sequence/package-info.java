/** The order of play: deployment, the Drop, heroic actions, and whose go it is. */
package io.github.hasard.unpourtous.internal.rules.sequence;

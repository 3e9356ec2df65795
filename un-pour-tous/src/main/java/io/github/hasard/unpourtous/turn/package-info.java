/** The sequence of play: deployment, the Drop, heroic actions, and whose go it is. */
package io.github.hasard.unpourtous.turn;

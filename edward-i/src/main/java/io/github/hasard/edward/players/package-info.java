/** The two games as their players meet them: states, views, boards and the heuristic bot. */
package io.github.hasard.edward.players;

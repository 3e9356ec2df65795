/** The heuristic player and the estimate that guides search. Both read a scenario's objectives and rules, not its name. */
package io.github.hasard.joan.internal.bot;

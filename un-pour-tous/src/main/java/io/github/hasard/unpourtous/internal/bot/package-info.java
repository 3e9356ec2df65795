/** The heuristic players, the estimate of who is winning, and the rehearsal of a fight. */
package io.github.hasard.unpourtous.internal.bot;

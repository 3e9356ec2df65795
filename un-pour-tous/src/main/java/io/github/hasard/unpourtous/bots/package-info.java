/** The heuristic players and the estimate for search. They use only what the module exports, as anyone's bot would. */
package io.github.hasard.unpourtous.bots;

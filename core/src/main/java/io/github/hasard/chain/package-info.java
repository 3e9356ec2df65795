/** Markov chains, by which exact odds are worked out. Not exported. */
package io.github.hasard.chain;

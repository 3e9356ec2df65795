/** The heuristic and the evaluation. */
package io.github.hasard.edward.internal.bot;

/** Data and options, turned into figures, effects and worlds. */
package io.github.hasard.edward.internal.load;

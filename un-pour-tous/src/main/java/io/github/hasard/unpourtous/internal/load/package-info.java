/** Data and options, turned into values and rules. */
package io.github.hasard.unpourtous.internal.load;

/** Pluck tests and the rout. */
package io.github.hasard.unpourtous.internal.rules.morale;

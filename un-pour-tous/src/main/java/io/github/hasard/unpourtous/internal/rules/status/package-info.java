/** Lying down, losing consciousness, dropping weapons and the like. */
package io.github.hasard.unpourtous.internal.rules.status;

/** Arithmetic that is the same on every machine. */
package io.github.hasard.unpourtous.internal.world.geometry;

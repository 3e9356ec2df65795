/** Paths, charges, feats and falls. */
package io.github.hasard.unpourtous.internal.rules.movement;

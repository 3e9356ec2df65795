/** Shots, challenges and reloading. */
package io.github.hasard.unpourtous.internal.rules.shooting;

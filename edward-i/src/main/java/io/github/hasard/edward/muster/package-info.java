/** Buying troops from an army list, and moving stands between units. */
package io.github.hasard.edward.muster;

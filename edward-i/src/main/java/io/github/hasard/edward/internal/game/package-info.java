/** The games themselves, which wire the other rooms together. */
package io.github.hasard.edward.internal.game;

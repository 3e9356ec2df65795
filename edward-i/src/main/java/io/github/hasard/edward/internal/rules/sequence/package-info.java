/** The order of play, which ties the other subjects together. */
package io.github.hasard.edward.internal.rules.sequence;

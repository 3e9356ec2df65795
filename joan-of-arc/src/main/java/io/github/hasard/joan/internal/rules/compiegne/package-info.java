/** The special rules of Joan of Arc's Capture in Compiègne. */
package io.github.hasard.joan.internal.rules.compiegne;

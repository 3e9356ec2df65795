/** The special rules of Joan of Arc's Liberation. Its secrets are the sites' tokens, and a sealed bid. */
package io.github.hasard.joan.internal.rules.liberation;

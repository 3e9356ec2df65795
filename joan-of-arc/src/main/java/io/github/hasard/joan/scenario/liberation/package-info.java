/**
 * The special rules of Joan of Arc's Liberation. Its secrets are the tokens in the
 * {@link io.github.hasard.joan.scenario.liberation.Cells}, and a sealed bid.
 */
package io.github.hasard.joan.scenario.liberation;

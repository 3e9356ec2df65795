/** The special rules of Visiting Chinon. Its secret is {@link io.github.hasard.joan.scenario.chinon.Masks}. */
package io.github.hasard.joan.scenario.chinon;

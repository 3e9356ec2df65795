/**
 * House rules written in Java. Implement {@link io.github.hasard.unpourtous.house.UnPourTousRule} with hooks that answer
 * {@link io.github.hasard.unpourtous.house.Moments}, and give it to a game's {@code extendedBy}.
 */
package io.github.hasard.unpourtous.house;

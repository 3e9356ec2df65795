/**
 * An attack, from its declaration to the advance: {@link io.github.hasard.joan.fight.Declare}, Terror, the two rolls
 * and their rerolls, the allocation of hits, wounds and pushes. The Doom die's tests are here too.
 */
package io.github.hasard.joan.fight;

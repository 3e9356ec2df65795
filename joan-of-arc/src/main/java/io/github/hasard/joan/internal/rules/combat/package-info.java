/** An attack, stage by stage: Terror, the two rolls and their rerolls, the allocation of hits, wounds and pushes. */
package io.github.hasard.joan.internal.rules.combat;

/**
 * The dice: four colours of {@link io.github.hasard.joan.combat.CombatDie}, the
 * {@link io.github.hasard.joan.combat.Doom} die, and the {@link io.github.hasard.joan.combat.Hits} that get past a
 * defender's Shields.
 */
package io.github.hasard.joan.combat;

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDice;

/**
 * The dice that one unit is about to throw.
 *
 * @param owner whose dice they then count as. Units that are alike pool theirs, so that equal rolls are equal states.
 */
record UnitDice(UnitId thrower, UnitId owner, CombatDice dice) {}

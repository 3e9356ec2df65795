/**
 * One scenario in play. A {@link io.github.hasard.joan.battle.BattleState} is the whole state, and a
 * {@link io.github.hasard.joan.battle.BattleView} is what one seat knows of it. The moves are the records of
 * {@link io.github.hasard.joan.battle.BattleMove} and {@link io.github.hasard.joan.battle.ScenarioMove}; the events
 * are those of {@link io.github.hasard.joan.battle.RoundEvent}, {@link io.github.hasard.joan.battle.UnitEvent},
 * {@link io.github.hasard.joan.battle.CombatEvent} and {@link io.github.hasard.joan.battle.ScenarioEvent}.
 */
package io.github.hasard.joan.battle;

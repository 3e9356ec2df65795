/**
 * The rulebook: every figure, weapon, skill, warband and table that a game is played with, read from data. It also reads,
 * writes and checks rosters.
 */
package io.github.hasard.unpourtous.rules;

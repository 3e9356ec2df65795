/**
 * A game on the table: a skirmish between two warbands, or a duel between two Heroes.
 *
 * <p>{@link io.github.hasard.unpourtous.skirmish.Skirmish} is the game. All that is public in it is the
 * {@link io.github.hasard.unpourtous.skirmish.Battlefield}, which a state and both seats' views share; the only secret
 * is how a fighter has split his dice, until everyone in his fight has. The moves are the records in
 * {@link io.github.hasard.unpourtous.skirmish.SkirmishMove}, {@link io.github.hasard.unpourtous.skirmish.Movement} and
 * {@link io.github.hasard.unpourtous.skirmish.Fencing}, and the events those in
 * {@link io.github.hasard.unpourtous.skirmish.TurnEvent}, {@link io.github.hasard.unpourtous.skirmish.FieldEvent} and
 * {@link io.github.hasard.unpourtous.skirmish.FightEvent}.
 */
package io.github.hasard.unpourtous.skirmish;

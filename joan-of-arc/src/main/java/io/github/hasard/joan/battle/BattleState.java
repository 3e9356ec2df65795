package io.github.hasard.joan.battle;

/**
 * The whole state of a battle, secrets included: an immutable value, which may be compared, hashed and shared between
 * threads. Its queries give only public facts. To learn what one seat knows, ask the game for that seat's view.
 */
public interface BattleState extends Battlefield {}

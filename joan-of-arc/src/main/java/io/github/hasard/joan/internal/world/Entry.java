package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.vavr.control.Option;

/**
 * A unit's arrival in an area.
 *
 * @param from where it stood before, if it was on the board
 * @param mover the player who chose the motion
 */
public record Entry(UnitId unit, Motion motion, Option<Area> from, Area to, Seat mover) {}

package io.github.hasard.joan.battle;

import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.vavr.control.Option;

/**
 * A token or a fact about a scenario, as one seat knows it.
 *
 * @param kind such as {@code rally-point}, {@code stakes}, {@code hint}, {@code token} or {@code concealment}
 * @param area where it is drawn, if it is on the board
 * @param unit the unit that it belongs to, if any
 * @param label its side, value or face. A face that the seat has not seen is {@code ?}.
 */
public record Marker(String kind, Option<Area> area, Option<UnitId> unit, String label) {}

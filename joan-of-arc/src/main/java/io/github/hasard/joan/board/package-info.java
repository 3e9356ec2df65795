/**
 * The ground that a battle is fought on: a {@link io.github.hasard.joan.board.Board} of areas, which are parts of
 * hexes, squares of a castle's grid, or the insides of buildings. Each area has an outline, so an app can draw it.
 */
package io.github.hasard.joan.board;

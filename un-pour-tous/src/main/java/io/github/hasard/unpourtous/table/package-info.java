/**
 * The open table: exact positions, terrain, heights, walking and sight.
 *
 * <p>Every length is a whole number of hundredths of an inch (see {@link io.github.hasard.unpourtous.table.Inches}),
 * so a game plays alike on every machine. {@code x} runs east and {@code y} north from the south-west corner. A
 * {@link io.github.hasard.unpourtous.table.Table} knows terrain only; the fighters on it belong to the skirmish.
 */
package io.github.hasard.unpourtous.table;

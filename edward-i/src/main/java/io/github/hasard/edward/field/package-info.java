/** The battle on a grid: its squares, units, orders and events. Start at {@link io.github.hasard.edward.EdwardI#battle()}. */
package io.github.hasard.edward.field;

/** Reads the options that the games share: the warbands, the table and the rulings. */
package io.github.hasard.unpourtous.setup;

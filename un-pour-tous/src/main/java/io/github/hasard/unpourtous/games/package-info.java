/** A skirmish or a duel as a game: its states, its views, and their text and JSON. */
package io.github.hasard.unpourtous.games;

/** A battle as a game: its states, its views, and their text and JSON. */
package io.github.hasard.joan.play;

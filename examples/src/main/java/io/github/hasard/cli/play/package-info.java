/** A game at the terminal. */
@NullMarked
package io.github.hasard.cli.play;

import org.jspecify.annotations.NullMarked;

/** Tournaments. */
@NullMarked
package io.github.hasard.cli.arena;

import org.jspecify.annotations.NullMarked;

/** The {@code hasard} command. It uses only what the library exports. */
@NullMarked
package io.github.hasard.cli;

import org.jspecify.annotations.NullMarked;

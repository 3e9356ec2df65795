/** The terminal, and files written without losing any. */
@NullMarked
package io.github.hasard.cli.io;

import org.jspecify.annotations.NullMarked;

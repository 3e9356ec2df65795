/** Exact odds as tables. */
@NullMarked
package io.github.hasard.cli.odds;

import org.jspecify.annotations.NullMarked;

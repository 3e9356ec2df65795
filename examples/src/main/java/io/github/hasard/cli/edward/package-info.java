/** What the command adds for Edward I. */
@NullMarked
package io.github.hasard.cli.edward;

import org.jspecify.annotations.NullMarked;

/** What the Python package drives. The two ship in one wheel, so nothing here is promised to any other caller. */
@NullMarked
package io.github.hasard.cli.python;

import org.jspecify.annotations.NullMarked;

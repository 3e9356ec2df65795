/** {@code hasard table}: every game in a browser. The pages and their modules are resources of this package. */
@NullMarked
package io.github.hasard.cli.table;

import org.jspecify.annotations.NullMarked;

/** What the command adds for Un pour tous! */
@NullMarked
package io.github.hasard.cli.unpourtous;

import org.jspecify.annotations.NullMarked;

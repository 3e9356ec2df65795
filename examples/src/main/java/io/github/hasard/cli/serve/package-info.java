/** The protocol for programs in any language. */
@NullMarked
package io.github.hasard.cli.serve;

import org.jspecify.annotations.NullMarked;

/** House rules to copy from, written on the exported API alone. */
@NullMarked
package io.github.hasard.examples.rules;

import org.jspecify.annotations.NullMarked;

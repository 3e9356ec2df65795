/** A view and its legal moves as arrays of numbers, for programs that learn. Start from {@link Features}. */
@NullMarked
package io.github.hasard.features;

import org.jspecify.annotations.NullMarked;

/** Small programs to copy from. The build runs each of them. */
@NullMarked
package io.github.hasard.examples;

import org.jspecify.annotations.NullMarked;

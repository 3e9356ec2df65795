/** Pictures of what a seat sees, and a page that steps through a game. Start at {@link io.github.hasard.pictures.Pictures}. */
@NullMarked
package io.github.hasard.pictures;

import org.jspecify.annotations.NullMarked;

/** Edward I in pictures: the realm, and the battle in hand. */
@NullMarked
package io.github.hasard.pictures.edward;

import org.jspecify.annotations.NullMarked;

/** Joan of Arc in pictures: the hexes, the castle, the armies and the campaign. */
@NullMarked
package io.github.hasard.pictures.joan;

import org.jspecify.annotations.NullMarked;

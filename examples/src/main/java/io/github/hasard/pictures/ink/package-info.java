/** What every game's picture is made of: escaped SVG markup, in parts that a page can store once and move about. */
@NullMarked
package io.github.hasard.pictures.ink;

import org.jspecify.annotations.NullMarked;

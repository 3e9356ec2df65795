/** Un pour tous! in pictures: the table, the fighters and the warbands between games. */
@NullMarked
package io.github.hasard.pictures.unpourtous;

import org.jspecify.annotations.NullMarked;

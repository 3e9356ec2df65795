/** Rules of your own for Edward I. Start at {@link io.github.hasard.edward.house.EdwardRule}. */
package io.github.hasard.edward.house;

/** The Edward I campaign, and its event deck on its own: {@link io.github.hasard.edward.EdwardI} sets up either. */
package io.github.hasard.edward;

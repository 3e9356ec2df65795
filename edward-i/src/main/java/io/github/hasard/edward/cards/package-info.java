/** Drawing an event card, and the primitives in which its conditions are written. */
package io.github.hasard.edward.cards;

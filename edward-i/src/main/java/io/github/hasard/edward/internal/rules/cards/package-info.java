/** Drawing an event card, and the effects in which its conditions are written. */
package io.github.hasard.edward.internal.rules.cards;

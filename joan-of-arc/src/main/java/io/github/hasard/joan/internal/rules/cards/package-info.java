/** Powers and Legend cards: when they fire, and the effects that they and War Council cards are made of. */
package io.github.hasard.joan.internal.rules.cards;

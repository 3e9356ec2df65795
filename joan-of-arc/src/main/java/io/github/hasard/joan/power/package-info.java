/** Powers, Legend cards and War Council cards: when they fire, and the vocabulary of effects that they are written in. */
package io.github.hasard.joan.power;

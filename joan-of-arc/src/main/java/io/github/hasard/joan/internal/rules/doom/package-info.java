/** The Doom die's tests, and their rerolls. */
package io.github.hasard.joan.internal.rules.doom;

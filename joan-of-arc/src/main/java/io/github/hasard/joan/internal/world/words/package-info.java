/** The spelling of names and values in moves, sentences and JSON. */
package io.github.hasard.joan.internal.world.words;

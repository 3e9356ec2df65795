/** Phrases that events, conditions and briefings share. */
package io.github.hasard.edward.words;

/** The steps of a season, from revenues to the outcome of its battles. */
package io.github.hasard.edward.season;

/** Turns a game's data into its box of components and its scenarios, reporting every fault with its place. */
package io.github.hasard.joan.setup;

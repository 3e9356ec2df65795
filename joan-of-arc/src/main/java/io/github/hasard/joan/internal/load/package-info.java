/** Turns data and options into the box of components and the scenarios, reporting every fault with its place. */
package io.github.hasard.joan.internal.load;

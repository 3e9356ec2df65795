/** Laying the ground, and bringing units on, at deployment or later. */
package io.github.hasard.edward.internal.rules.field.setup;

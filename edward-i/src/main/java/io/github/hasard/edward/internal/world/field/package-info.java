/** The field that the battle's rules act on, and the figures that they consult. */
package io.github.hasard.edward.internal.world.field;

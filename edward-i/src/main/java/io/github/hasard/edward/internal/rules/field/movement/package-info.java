/** Where a unit can go, and the carrying out of orders to go there. */
package io.github.hasard.edward.internal.rules.field.movement;

/** Shooting and close combat. */
package io.github.hasard.edward.internal.rules.field.fighting;

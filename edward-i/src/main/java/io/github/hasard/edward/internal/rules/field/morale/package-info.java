/** Tests of morale, and the routs that follow. */
package io.github.hasard.edward.internal.rules.field.morale;

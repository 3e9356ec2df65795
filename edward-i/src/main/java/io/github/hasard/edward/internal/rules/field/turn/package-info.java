/** The battle's order of play, which ties its other subjects together. */
package io.github.hasard.edward.internal.rules.field.turn;

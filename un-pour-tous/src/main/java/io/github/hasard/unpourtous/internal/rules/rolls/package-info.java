/** Rolls against a number, with their modifiers, second tries and a Hero's Panache. */
package io.github.hasard.unpourtous.internal.rules.rolls;

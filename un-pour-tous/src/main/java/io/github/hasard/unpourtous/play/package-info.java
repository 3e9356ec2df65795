/** What every phase of a skirmish is built from: its world, its kinds of step, rolls against a number, and harm. */
package io.github.hasard.unpourtous.play;

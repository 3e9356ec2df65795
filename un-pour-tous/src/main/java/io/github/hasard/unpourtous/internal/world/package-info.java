/** The values that the rules act on, and the kinds of step that act on them. Nothing here knows a rule. */
package io.github.hasard.unpourtous.internal.world;

/** The grammar of the narration, and what a name may look like. */
package io.github.hasard.unpourtous.internal.world.words;

/** Moving: which paths are legal, which are worth listing, and what happens along them. */
package io.github.hasard.unpourtous.movement;

/** Views as text and as JSON, and the declared kinds of moves and events. */
package io.github.hasard.unpourtous.internal.show;

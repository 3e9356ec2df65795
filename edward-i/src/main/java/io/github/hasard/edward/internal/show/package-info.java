/** Views, boards, briefings, and the kinds of moves and events. */
package io.github.hasard.edward.internal.show;

/** The steps after a game: injuries, experience, advances, income and trading. */
package io.github.hasard.unpourtous.career;

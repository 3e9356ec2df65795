/** Players for any game. */
package io.github.hasard.bot;

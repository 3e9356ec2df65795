/** Bots by name: the built-in ones, and a user's own, in Java or as a program. {@code KnownBots} is the way in. */
@NullMarked
package io.github.hasard.cli.bots;

import org.jspecify.annotations.NullMarked;

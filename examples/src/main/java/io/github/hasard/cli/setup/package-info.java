/** Games, bots and seats, from the names that a user gives. */
@NullMarked
package io.github.hasard.cli.setup;

import org.jspecify.annotations.NullMarked;

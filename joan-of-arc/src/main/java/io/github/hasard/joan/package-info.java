/** Where a program starts: {@link io.github.hasard.joan.JoanOfArc} makes the games. */
package io.github.hasard.joan;

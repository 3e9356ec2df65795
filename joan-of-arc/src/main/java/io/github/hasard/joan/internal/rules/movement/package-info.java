/** Where units may go, and what follows when they arrive. */
package io.github.hasard.joan.internal.rules.movement;

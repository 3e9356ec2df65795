/** The special rules of Visiting Chinon. Its secret is the Protagonists' tokens. */
package io.github.hasard.joan.internal.rules.chinon;

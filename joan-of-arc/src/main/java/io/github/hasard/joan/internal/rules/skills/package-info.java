/** The skills that answer a moment with an effect. */
package io.github.hasard.joan.internal.rules.skills;

/** What becomes of the Disrupted in the Camp phase. */
package io.github.hasard.joan.internal.rules.infirmary;

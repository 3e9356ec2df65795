/** The campaign's rules: which scenario comes next, how it is settled, and what it earns. */
package io.github.hasard.joan.internal.rules.campaign;

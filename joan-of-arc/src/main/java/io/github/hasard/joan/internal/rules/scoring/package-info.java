/** Objectives, and the end of a battle. */
package io.github.hasard.joan.internal.rules.scoring;

/** Settling a battle: by a report from the table, or by the quick resolver. */
package io.github.hasard.edward.internal.rules.combat;

/** The battle's heuristic and its evaluation. */
package io.github.hasard.edward.internal.bot.field;

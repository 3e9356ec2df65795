/** Skills as effects: what the data and house rules can do and ask, and the printed rules that are hooks. */
package io.github.hasard.unpourtous.internal.rules.cards;

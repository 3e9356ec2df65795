/** Whole-number arithmetic that the table and movement share. */
package io.github.hasard.unpourtous.exact;

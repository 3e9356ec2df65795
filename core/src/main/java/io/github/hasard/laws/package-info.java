/** The laws that every game obeys, as plain checks that any test framework can call. */
package io.github.hasard.laws;

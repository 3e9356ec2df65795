/**
 * The laws that every game obeys, as plain checks that any test framework can call. {@link io.github.hasard.laws.Laws}
 * plays a game, and throws a {@link io.github.hasard.laws.LawViolation} at the first {@link io.github.hasard.laws.Law}
 * that it breaks. Programs that only play a game do not need this package.
 */
package io.github.hasard.laws;

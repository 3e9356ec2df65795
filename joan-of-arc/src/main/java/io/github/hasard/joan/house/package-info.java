/**
 * House rules in Java. Implement {@link io.github.hasard.joan.house.JoanOfArcRule} with hooks that answer
 * {@link io.github.hasard.joan.house.Moments} with {@link io.github.hasard.joan.house.Effects}.
 */
package io.github.hasard.joan.house;

/**
 * The special rules and objectives that a scenario's data can name. Each attaches to the moments of
 * {@link io.github.hasard.joan.world.Rule}, and any scenario may use any of them.
 */
package io.github.hasard.joan.scenario;

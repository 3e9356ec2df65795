/** One {@link io.github.hasard.edward.battle.Battle}: the moves and events of an event card, what it does to the table, and the {@link io.github.hasard.edward.battle.Briefing} that results. */
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
package io.github.hasard.edward.battle;

import org.immutables.value.Value;

/** Orders of battle: an {@link io.github.hasard.edward.army.Army} has commands, a command has a leader and units, and a unit has stands of one kind of troops. */
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
package io.github.hasard.edward.army;

import org.immutables.value.Value;

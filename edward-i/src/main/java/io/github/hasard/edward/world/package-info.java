/** What the rules act on, and the figures that they consult. */
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
package io.github.hasard.edward.world;

import org.immutables.value.Value;

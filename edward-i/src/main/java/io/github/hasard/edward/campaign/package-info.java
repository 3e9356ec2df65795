/** The {@link io.github.hasard.edward.campaign.Realm} from season to season: money, regions and the deck, with the moves and events that change them. */
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
package io.github.hasard.edward.campaign;

import org.immutables.value.Value;

/**
 * A view as plain data that any app can draw. A {@link io.github.hasard.scene.Scene} holds places, pieces, tracks, cards
 * and the action under way, under the ids that moves and events use. A {@link io.github.hasard.scene.Picture} is one laid
 * out as SVG.
 *
 * <p>The rest is for a game that draws its own pieces: {@link io.github.hasard.scene.Ink} makes a
 * {@link io.github.hasard.scene.Drawing}, with the help of {@link io.github.hasard.scene.Sheet},
 * {@link io.github.hasard.scene.Lettering} and {@link io.github.hasard.scene.Packing}.
 */
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        jdkOnly = true,
        unsafeDefaultAndDerived = true)
package io.github.hasard.scene;

import org.immutables.value.Value;

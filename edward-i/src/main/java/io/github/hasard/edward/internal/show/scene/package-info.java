/** Scenes of the realm and of the battle in hand, made from the exported view alone. */
package io.github.hasard.edward.internal.show.scene;

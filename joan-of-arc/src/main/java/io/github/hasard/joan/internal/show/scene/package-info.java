/** Scenes of a battle and of the campaign, made from the exported views alone. */
package io.github.hasard.joan.internal.show.scene;

/** Scenes of the table and of the warbands' sheets, made from the exported views alone. */
package io.github.hasard.unpourtous.internal.show.scene;

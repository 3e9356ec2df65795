/** The battle for people and apps: its views, board, scene and JSON. */
package io.github.hasard.edward.internal.show.field;

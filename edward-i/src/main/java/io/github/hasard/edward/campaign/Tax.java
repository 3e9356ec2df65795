package io.github.hasard.edward.campaign;

/** A region's tax rate for one season. The full rate makes it likelier to turn hostile. */
public enum Tax {
    FULL,
    HALF
}

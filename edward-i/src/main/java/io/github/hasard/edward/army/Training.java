package io.github.hasard.edward.army;

/** Whether troops are drilled. */
public enum Training {
    IRREGULAR,
    TRAINED
}

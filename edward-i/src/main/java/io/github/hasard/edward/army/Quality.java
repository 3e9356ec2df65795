package io.github.hasard.edward.army;

/** A leader's quality, from worst to best. */
public enum Quality {
    POOR,
    AVERAGE,
    EXCEPTIONAL,
    CHARISMATIC
}

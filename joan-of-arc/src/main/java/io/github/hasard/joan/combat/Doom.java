package io.github.hasard.joan.combat;

/** A face of the Doom die, which decides the fate of the Disrupted and most tests in scenarios. */
public enum Doom {
    DEATH,
    DISRUPTED,
    DELAYED_RALLY,
    RALLY
}

package io.github.hasard.edward.campaign;

/** How a battle went for Edward's army. */
public enum Verdict {
    VICTORY,
    DRAW,
    DEFEAT
}

package io.github.hasard.joan.campaign;

import io.github.hasard.joan.battle.Battle;
import io.vavr.control.Option;

/** The whole state of a campaign, secrets included: an immutable value. */
public interface Campaign extends Progress {

    /** The battle in progress. */
    Option<Battle> battle();
}

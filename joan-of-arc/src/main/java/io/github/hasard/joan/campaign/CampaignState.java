package io.github.hasard.joan.campaign;

import io.github.hasard.joan.battle.BattleState;
import io.vavr.control.Option;

/** The whole state of a campaign, secrets included: an immutable value. */
public interface CampaignState extends Progress {

    /** The battle in progress. */
    Option<BattleState> battle();
}

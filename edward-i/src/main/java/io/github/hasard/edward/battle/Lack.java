package io.github.hasard.edward.battle;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Group;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Why a condition had no effect.
 *
 * @param side whose army it concerns
 * @param troops the troops sought, and then those that would have done instead
 * @param region where a garrison was sought
 * @param percent the share that attrition would have taken
 * @param stands the size of the unit that it would have taken that share from
 */
public record Lack(
        Cause cause,
        Option<Side> side,
        Seq<Group> troops,
        Option<Region> region,
        Option<Integer> percent,
        Option<Integer> stands) {

    /** What was lacking. */
    public enum Cause {
        NO_BATTLE,
        NO_EARLIER_MARRIAGE,
        NO_GARRISON,
        NO_KING,
        NO_SUBORDINATE,
        NO_PRIEST,
        NO_WAGON,
        NO_SUPPLY_ABOVE_THE_CAP,
        NO_TROOPS,
        NO_MORALE_TO_LOSE,
        NO_MORALE_TO_GAIN,
        NO_WHOLE_STAND,
        /** A house rule gave a reason of its own. */
        OTHER
    }
}

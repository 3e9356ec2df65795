package io.github.hasard.edward;

import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Opposition;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.field.Battlefield;
import io.vavr.control.Option;

/**
 * A moment in a campaign or an event, secrets included: immutable, and equal by value. Only the library implements it.
 */
public interface EdwardState {
    /** The season, the money, the regions and the deck. */
    Realm realm();

    /** The battle in hand, from its muster until its verdict. */
    Option<Battle> battle();

    /** The umpire's briefing for the battle in hand, any secret entry point included; none until its event is applied. */
    Option<Briefing> briefing();

    /** Where the opponent has noted that the Jack's hobilars will come on. */
    Option<EntryPoint> secretEntry();

    /** The battles won and marriages that count towards winning the campaign. */
    int victories();

    /** The war chest and the opponent's other means; none outside the two-player campaign. */
    default Option<Opposition> opposition() {
        return Option.none();
    }

    /** The field of a battle that the two-player campaign is fighting on the grid. */
    default Option<Battlefield> field() {
        return Option.none();
    }
}

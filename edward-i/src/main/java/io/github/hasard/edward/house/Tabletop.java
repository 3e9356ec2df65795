package io.github.hasard.edward.house;

import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Realm;
import io.vavr.control.Option;

/** All that a house rule sees of the game, which is what both seats know. Only the library implements it. */
public interface Tabletop {

    /** The season, the money, the regions and the deck. */
    Realm realm();

    /** The battle in hand, from its muster until its verdict. */
    Option<Battle> battle();

    /** The battles won and marriages that count towards winning the campaign. */
    int victories();

    /** What {@link Effects#count} has added under a key in this game; 0 at first. */
    int counter(String key);

    /**
     * A troop type of the game's data.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    Troops troops(String name);
}

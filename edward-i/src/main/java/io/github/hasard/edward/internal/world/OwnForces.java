package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** The armies and army lists that the players brought, in place of the data's lists. */
public record OwnForces(Force edward, Map<Region, Force> enemies) {
    public static final OwnForces NONE = new OwnForces(Force.NONE, TreeMap.empty());

    /**
     * What the players have for Edward, or for one region.
     *
     * @param army fielded in each battle, as far as the points allow
     * @param list what a muster or a garrison may buy
     */
    public record Force(Option<Army> army, Option<ArmyList> list) {
        public static final Force NONE = new Force(Option.none(), Option.none());
    }

    public Force of(Side side, Region region) {
        return side == Side.EDWARD ? edward : enemies.getOrElse(region, Force.NONE);
    }

    public OwnForces with(Side side, Region region, Force force) {
        return side == Side.EDWARD ? new OwnForces(force, enemies) : new OwnForces(edward, enemies.put(region, force));
    }

    public Seq<Force> all() {
        return enemies.values().prepend(edward);
    }
}

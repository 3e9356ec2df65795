package io.github.hasard.edward.house;

import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.cards.Circumstances;
import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;

/** What {@link Effect#when} can ask. One about the battle in hand is false when there is none. */
public final class Conditions {
    private Conditions() {}

    /** The battle in hand is in a region. */
    public static Condition<Tabletop> region(Region region) {
        return new Circumstances.InRegion<>(region);
    }

    /** The battle in hand has this weather. */
    public static Condition<Tabletop> weather(Weather weather) {
        return new Circumstances.HasWeather<>(weather);
    }

    /** A card or a house rule has put such a feature on the table. The players' own terrain is not known. */
    public static Condition<Tabletop> terrain(Terrain.Feature feature) {
        return new Circumstances.HasTerrain<>(feature);
    }

    /** The King is with the army of the battle in hand. */
    public static Condition<Tabletop> edwardLeads() {
        return new Circumstances.EdwardLeads<>();
    }

    /** A region has risen this season. */
    public static Condition<Tabletop> hostile(Region region) {
        return new Circumstances.IsHostile<>(region);
    }

    /** A {@link Tabletop#counter counter} has reached a number. */
    public static Condition<Tabletop> counter(String key, int atLeast) {
        return new Circumstances.CounterReaches<>(key, atLeast);
    }
}

package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Names;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Tabletop;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Condition;

/** What an effect can depend on. No printed card asks, but a group's own cards and house rules may. */
public final class Circumstances {
    private Circumstances() {}

    public record InRegion<W extends Tabletop>(Region region) implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.battle().exists(battle -> battle.region() == region);
        }

        @Override
        public String describe() {
            return "the battle is in " + region;
        }
    }

    public record HasWeather<W extends Tabletop>(Weather weather) implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.battle().exists(battle -> battle.weather() == weather);
        }

        @Override
        public String describe() {
            return "the weather is " + Words.weather(weather);
        }
    }

    public record HasTerrain<W extends Tabletop>(Terrain.Feature feature) implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.battle().exists(battle -> battle.terrain().exists(placed -> placed.feature() == feature));
        }

        @Override
        public String describe() {
            return "the table has " + (feature == Terrain.Feature.POTHOLES ? "" : "a ") + Names.words(feature);
        }
    }

    public record EdwardLeads<W extends Tabletop>() implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.battle()
                    .exists(battle -> battle.edward()
                            .commands()
                            .exists(command -> command.leader().king()));
        }

        @Override
        public String describe() {
            return "Edward is with the army";
        }
    }

    public record IsHostile<W extends Tabletop>(Region region) implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.realm().province(region).hostile();
        }

        @Override
        public String describe() {
            return region + " has risen";
        }
    }

    public record CounterReaches<W extends Tabletop>(String key, int atLeast) implements Condition<W> {
        @Override
        public boolean holds(W world) {
            return world.counter(key) >= atLeast;
        }

        @Override
        public String describe() {
            return "the count of " + key + " is at least " + atLeast;
        }
    }
}

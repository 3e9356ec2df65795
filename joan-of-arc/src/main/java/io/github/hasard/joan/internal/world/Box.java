package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Deck;
import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.DiceBox;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/** The components that every scenario is played with. */
public record Box(
        DiceBox dice,
        Map<String, Profile> profiles,

        Deck<String> roundDeck,
        Map<String, Purse> roundCards,
        Deck<String> councilDeck,
        Map<String, CouncilCard> councilCards,
        Deck<String> legendDeck,
        Map<String, Legend> legendCards,
        Basics basics) {

    /** What a War Council card does, and that in words, which every view shows. */
    public record CouncilCard(Effect<World> effect, String text) {
        public static CouncilCard of(Effect<World> effect) {
            return new CouncilCard(effect, effect.describe());
        }
    }

    /** A Legend card's face, and what it does. */
    public record Legend(LegendCard card, Option<Selector> target, Effect<World> effect) {}

    /**
     * Base rules that could not be confirmed.
     *
     * @param ralliedHealth what a character has when it rallies or stands up
     * @param warCouncilRow how many War Council cards are dealt each round
     * @param comrades how many units with one card it takes for Support and Cohesion
     */
    public record Basics(
            int ralliedHealth,
            int warCouncilRow,
            int legendsPerTurn,
            int comrades,
            CombatDice comradeDice,
            CombatDice stakesDice,
            CombatDie testDie) {}

    /** Refuses a card that does not exist, as when a house rule misspells one. */
    public Profile profile(String key) {
        Option<Profile> profile = profiles.get(key);
        if (profile.isEmpty()) {
            throw new IllegalArgumentException(Names.unknown("card", key, profiles.keySet()));
        }
        return profile.get();
    }

    public Legend legend(String name) {
        return legendCards.get(name).get();
    }
}

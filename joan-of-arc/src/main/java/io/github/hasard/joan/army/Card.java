package io.github.hasard.joan.army;

import io.github.hasard.joan.combat.CombatDice;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/**
 * The figures of a troop, or of a character at one level: immutable, and equal by value. Only the library implements
 * it. To play with a card of your own, describe it in a data file.
 */
public interface Card {

    /** A ranged attack. Range is in hexes; an arcing shot needs no line of sight. */
    record Shot(CombatDice dice, int range, boolean arcing) {}

    /** How many troops it can command in one activation, and how far: in hexes, 0 meaning its own and adjacent areas. */
    record Command(int range, int units, boolean cavalryOnly) {}

    /** What the next level costs, and the keys of the cards that it may lead to. */
    record Upgrade(int xp, Array<String> to) {}

    /** A skill, trait or power, and what it does in words. */
    record Ability(String name, String text) {}

    /** Its key in the data, such as {@code talbot-2-good}. */
    String key();

    /** Its name in print. */
    String name();

    /** Whether it is a troop, a character or a civilian. */
    Kind kind();

    /** How it travels. */
    Arm arm();

    /** A character's level, if it has levels. */
    Option<Integer> level();

    /** Its melee dice. With none, it cannot attack in melee. */
    CombatDice attack();

    /** Its ranged attack, if it has one. */
    Option<Shot> shot();

    /** The dice that it throws when attacked. */
    CombatDice defence();

    /** The wounds that it can take, the last included. */
    int health();

    /** How many areas one move covers. */
    int haste();

    /** How many black Shields a melee attacker must roll to keep all its dice. */
    int terror();

    /** Whom it can command, if anyone. */
    Option<Command> command();

    /** Its next level, if it has one. */
    Option<Upgrade> upgrade();

    /** The keywords on it. */
    Array<Skill> skills();

    /** Its traits and powers. */
    Array<Ability> abilities();
}

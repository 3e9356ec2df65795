package io.github.hasard.joan.army;

/** A keyword on a card. Those from {@link #SUNDER} on are this library's names for abilities that cards spell out. */
public enum Skill {
    /** It may take a Kill or Disrupt in place of an ally in its area. */
    BODYGUARD,
    /** A Charge order lets it move and then attack. */
    CHARGE,
    /** Its effect is unknown, so it has none. */
    CHARISMA,
    /** Three defenders with the same card add a white die. */
    COHESION,
    /** A Blank in its own defence roll takes it out of the attack. */
    DODGE,
    /** Its effect is unknown, so it has none. */
    ENGINEER,
    /** It may reroll one of its attack dice. */
    FEINT,
    /** It ignores Terror, and is Disrupted when it would be destroyed. */
    IMMORTAL,
    /** It must advance after a melee when it can. */
    IMPETUOUS,
    /** It commands only mercenaries, and gains a second action when it is activated and rolls a black Shield. */
    MERCENARY,
    /** One defence die may be rerolled. */
    PARRY,
    /** As an action, it gains a Legend token or an XP. */
    PRAYER,
    /** No scenario here has fires, so it has no effect. */
    PUT_OUT_FIRES,
    /** Allies may rally to its area. */
    RALLY,
    /** Its effect is unknown, so it has none. */
    REROLL,
    /** In melee, the Kills and Disrupts of its defence roll strike the attackers. */
    RETALIATION,
    /** A Legend token turns one Disrupt of its attack into a Kill. */
    RUTHLESS,
    /** A Kill deals two wounds to a character. */
    SLAYER,
    /** Three attackers with the same card add a white die. */
    SUPPORT,
    /** The attacker allocates the results. */
    TARGETING,
    /** A black Shield saves it from a Kill on its last health point. */
    TOUGH,
    /** In English service at the Liberation, it can track hidden units. */
    TRACK,
    /** Its target loses a defence die. */
    SUNDER,
    /** Disrupts allocated to it become Pushes. */
    GIVE_GROUND,
    /** It may hand the Push that a Disrupt became to an ally in its own or an adjacent area. */
    SCAPEGOAT,
    /** When pushed, its owner moves it, by up to two areas. */
    WITHDRAW,
    /** It ignores a Push that it has no room for. */
    STAND_FAST,
    /** Its player draws one more card whenever they draw Legend cards. */
    LEARNED,
    /** It takes secret passages for nothing. */
    SNEAK,
    /** It commands characters as it would troops. */
    LEADS_CHARACTERS
}

package io.github.hasard.unpourtous.warband;

/**
 * The named moments of the rules at which a skill, a piece of armour or a lasting wound has its say. Each gives a number
 * there, and a fighter's numbers add up. Where a moment below says "if set", any number above zero will do.
 */
public enum Moment {
    /** Added to a springing roll. */
    SPRINGING,
    /** Added to a roll to pass over or to climb. */
    CROSSING,
    /** If set, a roll to pass over or to climb may be rolled again. */
    FAILING_TO_CROSS,
    /** If set, difficult ground and climbs cost their plain length. */
    IN_DIFFICULT_GROUND,
    /** Enemies more than so many inches away can neither target nor charge him. */
    BEING_PICKED_OUT,
    /** If set, an enemy must pass a Pluck test to charge him. */
    BEING_CHARGED,
    /** If set, he may fire a loaded pistol at the first enemy to charge him. */
    MEETING_A_CHARGE,
    /** If set, he may call an enemy Hero out to a duel. */
    CALLING_OUT,
    /** Once a turn he may try to shake the Pluck of an enemy within so many inches. */
    PREACHING,
    /** The D6 that he may move in the shooting phase, if he neither fires nor fights. */
    HOLDING_FIRE,
    /** Added to a roll to hit with a missile. */
    AIMING,
    /** If set, he may shoot past friends and into fights. */
    FRIENDS_IN_THE_WAY,
    /** If set, a miss with a musket may be rolled again. */
    MISSING_WITH_A_MUSKET,
    /** If set, he may fire a second loaded pistol. */
    FIRING_A_PISTOL,
    /** Added to a roll to wound in the shooting phase. */
    WOUNDING_BY_SHOT,
    /** The faces of a D6, from 6 down, on which he ignores a wound from a shot. */
    WOUNDED_BY_SHOT,
    /** If set, moving does not stop him reloading. */
    RELOADING,
    /** Dice added in a fight for each enemy in it. */
    FACING_EACH_FOE,
    /** Dice added in a fight that he charged into. */
    CHARGING,
    /** Dice added in a fight that can only parry. */
    PARRYING,
    /** If set, he fights with only one weapon, and only a one-handed one. */
    TAKING_UP_ARMS,
    /** The faces of a D6, from 6 down, on which an attack of his disarms, parried or not. */
    HITTING_IN_MELEE,
    /** Added to a roll to wound in a fight. */
    WOUNDING_IN_MELEE,
    /** If set, a wound that he deals in a fight lames its victim. */
    DRAWING_BLOOD,
    /** If set, an enemy must pass a Pluck test to wound him in a fight. */
    HIT_IN_MELEE,
    /** If set, his side wins a tied fight. */
    TYING_A_FIGHT,
    /** Added to his Grit against any hit. */
    BEING_HIT,
    /** The roll that his armour needs to turn a wound; 7 saves only against a weapon that helps armour. */
    SAVING_BY_ARMOUR,
    /** The faces of a D6, from 6 down, on which he is not knocked out. */
    BEING_STUNNED,
    /** How many more times he pays the price of each heroic action. */
    ACTING_HEROICALLY,
    /** He leads the warband, and friends within so many inches may test on his Pluck. */
    LEADING,
    /** If set, he passes Pluck tests while his leader is on the table, except to dive for cover or to rout. */
    FOLLOWING,
    /** If set, he needs no Pluck test to charge anyone. */
    FEELING_FEAR,
    /** If set, the first Pluck test that he rolls in a game may be rolled again. */
    FAILING_PLUCK,
    /** The faces of a D6, from 1 up, on which he misses a game of a campaign. */
    MUSTERING,
    /** The D6 that he adds to the income after a game. */
    COLLECTING_INCOME,
    /** If set, an enemy must pass a Pluck test to wound him with a shot or a throw. */
    HIT_BY_SHOT
}

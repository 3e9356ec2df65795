package io.github.hasard.unpourtous.rules;

/** The single numbers of the rules. A length is given in inches in data, and read here in hundredths of an inch. */
public enum Figure {
    /** The diameter of a base. */
    BASE,
    /** A standing man's height, and the greatest difference of level across which two men can fight. */
    STATURE,
    /** The greatest rise or drop that is walked for free. */
    STEP,
    /** The highest obstacle and widest gap that can be passed over. */
    HURDLE,
    /** The width of the ring round a base that enemies enter only by charging. */
    CONTROL_ZONE,
    /** How far a lying fighter moves. */
    CRAWL,
    /** How far from his base a fighter can pick something up. */
    ARMS_REACH,
    /** The length of a winner's push or step, and the reach of the free charges that follow. */
    MANOEUVRE,
    /** How far a Hero's challenge carries. */
    CHALLENGE_RANGE,
    /** How near two duellists come before they salute. */
    SALUTE,
    /** How near to a friend who is shot down a fighter must test to keep his feet. */
    DIVE_RANGE,
    /** To pass over, climb or spring. */
    FEAT_ROLL,
    /** To carry on moving after a feat. */
    FLAWLESS_FEAT_ROLL,
    /** The Strength of the hit for a failed spring. */
    SPRING_FALL_STRENGTH,
    /** The Strength of the hits for any other fall. */
    FALL_STRENGTH,
    /** For a shot to pass a fighter who is in the way. */
    MODEL_IN_THE_WAY_ROLL,
    /** For a shot into a fight to find its target and not a friend. */
    INTO_A_FIGHT_ROLL,
    /** For a shot to find a target who is lying down. */
    LYING_TARGET_ROLL,
    /** For a gun that misfires to stay loaded and clean. */
    MISFIRE_ROLL,
    /** After a natural 6 to wound, for a critical hit. */
    CRITICAL_ROLL,
    /** The extra wounds of a critical hit. */
    CRITICAL_WOUNDS,
    /** For a point of Faith to cancel a wound. */
    FAITH_ROLL,
    /** For an unconscious fighter to come round. */
    WAKING_ROLL,
    /** For a sermon to take a point of Pluck. */
    PREACHING_ROLL,
    /** The Pluck below which no sermon takes anyone. */
    LEAST_PLUCK,
    /** What 2D6 and Pluck must add up to. */
    PLUCK_TOTAL,
    /** The Panache that a heroic action costs. */
    HEROIC_ACTION_COST,
    /** The dice below which picking up weapons takes nobody. */
    LEAST_DICE,
    /** The share of a warband, in hundredths, whose loss starts the rout tests. */
    ROUT_PERCENT,
    /** The share of a warband, in hundredths, whose loss lets it quit the field. */
    RETIRE_PERCENT,
    /** The turns after which a game is drawn. */
    TURN_LIMIT,
    /** The experience for winning a duel. */
    DUEL_EXPERIENCE,
    /** The écus that a new warband is recruited with. */
    PURSE,
    /** The fewest members of a new warband, hired swords aside. */
    FEWEST_MEMBERS,
    /** The most members of a warband, hired swords aside. */
    MOST_MEMBERS,
    /** The most Heroes in a warband. */
    MOST_HEROES,
    /** The most weapons that one fighter owns. */
    MOST_WEAPONS,
    /** The most two-handed weapons that one fighter owns. */
    MOST_TWO_HANDED,
    /** The renown that each member adds, beside his experience. */
    RENOWN_PER_MEMBER
}

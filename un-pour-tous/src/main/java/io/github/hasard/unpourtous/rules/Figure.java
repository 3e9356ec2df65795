package io.github.hasard.unpourtous.rules;

import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.table.Inches;

/** The single numbers of the rules. A length is given in inches in data, and read here in hundredths of an inch. */
public enum Figure {
    /** The diameter of a base. */
    BASE(Kind.WIDTH),
    /** A standing man's height, and the greatest difference of level across which two men can fight. */
    STATURE(Kind.LENGTH),
    /** The greatest rise or drop that is walked for free. */
    STEP(Kind.RISE),
    /** The highest obstacle and widest gap that can be passed over. */
    HURDLE(Kind.RISE),
    /** The width of the ring round a base that enemies enter only by charging. */
    CONTROL_ZONE(Kind.LENGTH),
    /** How far a lying fighter moves. */
    CRAWL(Kind.LENGTH),
    /** How far from his base a fighter can pick something up. */
    ARMS_REACH(Kind.LENGTH),
    /** The length of a winner's push or step, and the reach of the free charges that follow. */
    MANOEUVRE(Kind.LENGTH),
    /** How far a Hero's challenge carries. */
    CHALLENGE_RANGE(Kind.LENGTH),
    /** How near two duellists come before they salute. */
    SALUTE(Kind.LENGTH),
    /** How near to a friend who is shot down a fighter must test to keep his feet. */
    DIVE_RANGE(Kind.LENGTH),
    /** To pass over, climb or spring. */
    FEAT_ROLL(Kind.ROLL),
    /** To carry on moving after a feat. */
    FLAWLESS_FEAT_ROLL(Kind.ROLL),
    /** The Strength of the hit for a failed spring. */
    SPRING_FALL_STRENGTH(Kind.COUNT),
    /** The Strength of the hits for any other fall. */
    FALL_STRENGTH(Kind.COUNT),
    /** For a shot to pass a fighter who is in the way. */
    MODEL_IN_THE_WAY_ROLL(Kind.ROLL),
    /** For a shot into a fight to find its target and not a friend. */
    INTO_A_FIGHT_ROLL(Kind.ROLL),
    /** For a shot to find a target who is lying down. */
    LYING_TARGET_ROLL(Kind.ROLL),
    /** For a gun that misfires to stay loaded and clean. */
    MISFIRE_ROLL(Kind.ROLL),
    /** After a natural 6 to wound, for a critical hit. */
    CRITICAL_ROLL(Kind.ROLL),
    /** The extra wounds of a critical hit. */
    CRITICAL_WOUNDS(Kind.COUNT),
    /** For a point of Faith to cancel a wound. */
    FAITH_ROLL(Kind.ROLL),
    /** For an unconscious fighter to come round. */
    WAKING_ROLL(Kind.ROLL),
    /** For a sermon to take a point of Pluck. */
    PREACHING_ROLL(Kind.ROLL),
    /** The Pluck below which no sermon takes anyone. */
    LEAST_PLUCK(Kind.COUNT),
    /** What 2D6 and Pluck must add up to. */
    PLUCK_TOTAL(Kind.HUNDRED),
    /** The Panache that a heroic action costs. */
    HEROIC_ACTION_COST(Kind.HUNDRED),
    /** The dice below which picking up weapons takes nobody. */
    LEAST_DICE(Kind.COUNT),
    /** The share of a warband, in hundredths, whose loss starts the rout tests. */
    ROUT_PERCENT(Kind.HUNDRED),
    /** The share of a warband, in hundredths, whose loss lets it quit the field. */
    RETIRE_PERCENT(Kind.HUNDRED),
    /** The turns after which a game is drawn. */
    TURN_LIMIT(Kind.TURNS),
    /** The experience for winning a duel. */
    DUEL_EXPERIENCE(Kind.COUNT),
    /** The écus that a new warband is recruited with. */
    PURSE(Kind.AMOUNT),
    /** The fewest members of a new warband, hired swords aside. */
    FEWEST_MEMBERS(Kind.HUNDRED),
    /** The most members of a warband, hired swords aside. */
    MOST_MEMBERS(Kind.HUNDRED),
    /** The most Heroes in a warband. */
    MOST_HEROES(Kind.HUNDRED),
    /** The most weapons that one fighter owns. */
    MOST_WEAPONS(Kind.COUNT),
    /** The most two-handed weapons that one fighter owns. */
    MOST_TWO_HANDED(Kind.COUNT),
    /** The renown that each member adds, beside his experience. */
    RENOWN_PER_MEMBER(Kind.COUNT);

    private enum Kind {
        LENGTH,
        WIDTH,
        RISE,
        ROLL,
        COUNT,
        HUNDRED,
        TURNS,
        AMOUNT
    }

    private final Kind kind;

    Figure(Kind kind) {
        this.kind = kind;
    }

    int read(Node value) {
        return switch (kind) {
            case LENGTH -> value.scaled(2, 10, Inches.of(24));
            case WIDTH -> value.scaled(2, 50, Inches.of(4));
            case RISE -> value.scaled(2, 25, Inches.of(6));
            case ROLL -> value.whole(1, 7);
            case COUNT -> value.whole(0, 10);
            case HUNDRED -> value.whole(1, 100);
            case TURNS -> value.whole(1, 1000);
            case AMOUNT -> value.whole(1, 100_000);
        };
    }
}

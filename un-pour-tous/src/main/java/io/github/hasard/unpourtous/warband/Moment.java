package io.github.hasard.unpourtous.warband;

import java.util.Locale;

/**
 * The named moments of the rules at which a skill, a piece of armour or a lasting wound has its say. Each gives a number
 * there, and a fighter's numbers add up. Where a moment below says "if set", any number above zero will do.
 */
public enum Moment {
    /** Added to a springing roll. */
    SPRINGING("has %+d to spring"),
    /** Added to a roll to pass over or to climb. */
    CROSSING("has %+d to pass over or climb"),
    /** If set, a roll to pass over or to climb may be rolled again. */
    FAILING_TO_CROSS("may roll again to pass over or climb"),
    /** If set, difficult ground and climbs cost their plain length. */
    IN_DIFFICULT_GROUND("is not slowed by difficult ground or climbs"),
    /** Enemies more than so many inches away can neither target nor charge him. */
    BEING_PICKED_OUT("cannot be picked out beyond %d inches"),
    /** If set, an enemy must pass a Pluck test to charge him. */
    BEING_CHARGED("is charged only after a Pluck test"),
    /** If set, he may fire a loaded pistol at the first enemy to charge him. */
    MEETING_A_CHARGE("may fire a pistol at a charger"),
    /** If set, he may call an enemy Hero out to a duel. */
    CALLING_OUT("may call an enemy Hero out"),
    /** Once a turn he may try to shake the Pluck of an enemy within so many inches. */
    PREACHING("may shake an enemy within %d inches"),
    /** The D6 that he may move in the shooting phase, if he neither fires nor fights. */
    HOLDING_FIRE("may dash %dD6 inches instead of shooting"),
    /** Added to a roll to hit with a missile. */
    AIMING("has %+d to hit with a missile"),
    /** If set, he may shoot past friends and into fights. */
    FRIENDS_IN_THE_WAY("may shoot past friends and into fights"),
    /** If set, a miss with a musket may be rolled again. */
    MISSING_WITH_A_MUSKET("may roll a musket's miss again"),
    /** If set, he may fire a second loaded pistol. */
    FIRING_A_PISTOL("may fire a second pistol"),
    /** Added to a roll to wound in the shooting phase. */
    WOUNDING_BY_SHOT("has %+d to wound in the shooting phase"),
    /** The faces of a D6, from 6 down, on which he ignores a wound from a shot. */
    WOUNDED_BY_SHOT("dodges a shot's wound on %d of 6 faces"),
    /** If set, moving does not stop him reloading. */
    RELOADING("reloads on the move"),
    /** Dice added in a fight for each enemy in it. */
    FACING_EACH_FOE("adds %d to his dice for each enemy in his fight"),
    /** Dice added in a fight that he charged into. */
    CHARGING("adds %d to his dice when he charges"),
    /** Dice added in a fight that can only parry. */
    PARRYING("adds %d to his dice, to parry only"),
    /** If set, he fights with only one weapon, and only a one-handed one. */
    TAKING_UP_ARMS("fights with one one-handed weapon"),
    /** The faces of a D6, from 6 down, on which an attack of his disarms, parried or not. */
    HITTING_IN_MELEE("disarms with an attack on %d of 6 faces"),
    /** Added to a roll to wound in a fight. */
    WOUNDING_IN_MELEE("has %+d to wound in a fight"),
    /** If set, a wound that he deals in a fight lames its victim. */
    DRAWING_BLOOD("lames those that he wounds in a fight"),
    /** If set, an enemy must pass a Pluck test to wound him in a fight. */
    HIT_IN_MELEE("is wounded in a fight only after a Pluck test"),
    /** If set, his side wins a tied fight. */
    TYING_A_FIGHT("wins tied fights"),
    /** Added to his Grit against any hit. */
    BEING_HIT("has %+d Grit"),
    /** The roll that his armour needs to turn a wound; 7 saves only against a weapon that helps armour. */
    SAVING_BY_ARMOUR("saves a wound on a roll of %d"),
    /** The faces of a D6, from 6 down, on which he is not knocked out. */
    BEING_STUNNED("keeps his senses on %d of 6 faces"),
    /** How many more times he pays the price of each heroic action. */
    ACTING_HEROICALLY("adds %d times its price to a heroic action"),
    /** He leads the warband, and friends within so many inches may test on his Pluck. */
    LEADING("leads, and lends his Pluck within %d inches"),
    /** If set, he passes Pluck tests while his leader is on the table, except to dive for cover or to rout. */
    FOLLOWING("passes most Pluck tests while his leader is there"),
    /** If set, he needs no Pluck test to charge anyone. */
    FEELING_FEAR("needs no Pluck test to charge"),
    /** If set, the first Pluck test that he rolls in a game may be rolled again. */
    FAILING_PLUCK("may roll his first Pluck test again"),
    /** The faces of a D6, from 1 up, on which he misses a game of a campaign. */
    MUSTERING("misses a game on %d of 6 faces"),
    /** The D6 that he adds to the income after a game. */
    COLLECTING_INCOME("adds %dD6 to the income"),
    /** If set, an enemy must pass a Pluck test to wound him with a shot or a throw. */
    HIT_BY_SHOT("is wounded by a shot only after a Pluck test");

    private final String summary;

    Moment(String summary) {
        this.summary = summary;
    }

    /** What a number here does, in words that follow a fighter's name: "has +1 to hit with a missile". */
    public String summary(int number) {
        return String.format(Locale.ROOT, summary, number);
    }
}

package io.github.hasard.unpourtous.skirmish;

/** The rolls that one fighter makes against a number. */
public enum Trial {
    /** To get over an obstacle or a gap. */
    PASSING_OVER("to pass over", Kind.DEED),
    /** To climb. */
    CLIMBING("to climb", Kind.DEED),
    /** To spring. */
    SPRINGING("to spring", Kind.DEED),
    /** To hit with a missile. */
    HITTING("to hit", Kind.DEED),
    /** For a shot to get past something. */
    IN_THE_WAY("to get his shot past", Kind.LUCK),
    /** For a gun that misfired to stay loaded and clean. */
    MISFIRE("to save his priming", Kind.LUCK),
    /** To wound. */
    WOUNDING("to wound", Kind.DEED),
    /** For a fall to wound the man who fell. */
    FALLING("to be hurt by the fall", Kind.LUCK),
    /** To make a natural 6 a critical hit. */
    CRITICAL("for a critical hit", Kind.LUCK),
    /** To ignore a wound from a shot. */
    DODGING("to dodge", Kind.LUCK),
    /** For armour to turn a wound. */
    ARMOUR("for his armour to hold", Kind.LUCK),
    /** For a point of Faith to cancel a wound. */
    FAITH("for his Faith to save him", Kind.DEED),
    /** Not to be knocked out. */
    HELMET("for his helmet to hold", Kind.LUCK),
    /** To come round. */
    WAKING("to come round", Kind.LUCK),
    /** To take a point of an enemy's Pluck. */
    PREACHING("to shake", Kind.DEED),
    /** A Pluck test to charge a fearsome enemy. */
    FEAR("to dare charge", Kind.PLUCK),
    /** A Pluck test to wound an enemy who has Repartee. */
    REPARTEE("to ignore the wit of", Kind.PLUCK),
    /** A Pluck test to keep hold of his weapons. */
    CHALLENGE("to defy", Kind.PLUCK),
    /** A Pluck test to refuse a duel. */
    REFUSAL("to refuse", Kind.PLUCK),
    /** A Pluck test not to dive for cover. */
    UNDER_FIRE("to keep his feet under fire", Kind.PLUCK),
    /** A Pluck test for the whole warband. */
    ROUT("to hold the warband together", Kind.PLUCK),
    /** For a hit from a skill or a house rule, which nobody dealt, to wound the man who takes it. */
    MISHAP("to be hurt", Kind.LUCK),
    /** A Pluck test that a skill or a house rule calls for. */
    NERVE("to keep his nerve", Kind.PLUCK);

    private enum Kind {
        DEED,
        LUCK,
        PLUCK
    }

    private final String purpose;
    private final Kind kind;

    Trial(String purpose, Kind kind) {
        this.purpose = purpose;
        this.kind = kind;
    }

    /** What the roll is for, in words that follow "he rolls". */
    public String purpose() {
        return purpose;
    }

    /** Whether it is a Pluck test, on two dice. Every other trial is on one. */
    public boolean isPluck() {
        return kind == Kind.PLUCK;
    }

    /** Whether a Hero may raise the roll with Panache. */
    public boolean takesPanache() {
        return kind != Kind.LUCK;
    }
}

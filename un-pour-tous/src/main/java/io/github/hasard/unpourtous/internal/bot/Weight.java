package io.github.hasard.unpourtous.internal.bot;

/** The heuristic's numbers, as self-play left them. A plain guard is worth about 10, and some are shares. */
public enum Weight {
    /** What any man is worth beyond his skill, since losses bring on the rout test. */
    HEAD(4),
    /** What a leader is worth beyond that. */
    LEADER(2),
    /** What the side's own wounds count for, against the enemy's. */
    CAUTION(1),
    /** A point of Panache. */
    PANACHE(2.5),
    /** One that a leader keeps for the rout test. */
    RESERVE(2),

    /** Any charge. */
    CHARGE(1.5),
    /** What the first blows of a charge count for. */
    ONSET(1.2),
    /** What the enemy's answer counts for, if he is in no other fight. */
    ANSWER(0.8),
    /** And if he is. */
    BUSY_ANSWER(0.4),
    /** Coming to grips with a man who has yet to move, for the blows that he might have struck elsewhere. */
    PIN(0.3),
    /** And with one who holds a loaded gun. */
    SILENCE(0.8),
    /** A charge that may be made on a charger in this turn. */
    COUNTER(0.3),
    /** Sending the weakest in first, so that the better men charge a busy foe. */
    WEAKEST_FIRST(0.5),

    /** An inch towards the enemy, in the first turns. */
    WAITING(0.03),
    /** After those. */
    CLOSING(0.2),
    /** And while friends are fighting. */
    RESCUE(0.2),
    /** The share of his usual care that a man then takes of himself. */
    COMMITTED(0.4),
    /** The share of a charge that he fears, if it could fall on a friend instead. */
    SHARED(0.3),
    /** A charge that the enemy could make in this turn. */
    CHARGED_NOW(0.3),
    /** One in the next. */
    CHARGED_NEXT(0.2),
    /** A charge that the man could make in the next turn. */
    POISED(1.5),
    /** The same, if the enemy has yet to move in this one. */
    POISED_FIRST(0.5),
    /** What is taken from either if no friend would be near enough to follow. */
    UNSUPPORTED(2),
    /** Each inch that he is ahead of his friends. */
    AHEAD(0.12),
    /** A shot that he could take. */
    SHOT(1.2),
    /** A shot that could be taken at him. */
    UNDER_FIRE(0.3),
    /** A turn spent loading. */
    RELOAD(1),
    /** A walk to something that can be thrown. */
    FETCH(0.2),
    /** What a feat risks. */
    FEAT(0.8),
    /** Each enemy whom a challenge may disarm. */
    CHALLENGE(0.3),
    /** The least that a shot must gain. */
    POWDER(0.1),

    /** What a parry counts for. */
    PARRY(0.9),
    /** A free charge that a manoeuvre opens. */
    FREE_CHARGE(1),
    /** Breaking off a fight, for each point that it is going badly. */
    BREAK_OFF(0.5),
    /** What it costs to break off any fight. */
    HOLD_ON(0.3);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    public double tuned() {
        return tuned;
    }
}

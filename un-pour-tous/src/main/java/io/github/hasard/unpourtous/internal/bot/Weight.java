package io.github.hasard.unpourtous.internal.bot;

/** The heuristic's numbers, as self-play left them. A plain guard is worth about 10, and some are shares. */
public enum Weight {
    /** What any man is worth beyond his skill, since losses bring on the rout test. */
    HEAD(2.7),
    /** What a leader is worth beyond that. */
    LEADER(1.1),
    /** What the side's own wounds count for, against the enemy's. */
    CAUTION(1.5),
    /** A point of Panache. */
    PANACHE(2.6),
    /** One that a leader keeps for the rout test. */
    RESERVE(1.9),

    /** Any charge. */
    CHARGE(1.1),
    /** What the first blows of a charge count for. */
    ONSET(1.6),
    /** What the enemy's answer counts for, if he is in no other fight. */
    ANSWER(1.5),
    /** And if he is. */
    BUSY_ANSWER(0.37),
    /** Coming to grips with a man who has yet to move, for the blows that he might have struck elsewhere. */
    PIN(0.5),
    /** And with one who holds a loaded gun. */
    SILENCE(0.72),
    /** A charge that may be made on a charger in this turn. */
    COUNTER(0.6),
    /** Sending the weakest in first, so that the better men charge a busy foe. */
    WEAKEST_FIRST(0.28),

    /** An inch towards the enemy, after the first turns. */
    CLOSING(0.28),
    /** The same, against longer guns. */
    OUTGUNNED(0.25),
    /** And while friends are fighting. */
    RESCUE(0.07),
    /** What each turn adds to any of those, once the side has waited long enough. */
    IMPATIENCE(0.1),
    /** The share of his usual care that a man takes of himself, when outgunned or while friends are fighting. */
    COMMITTED(0.62),
    /** The share of a charge that he fears, if it could fall on a friend instead. */
    SHARED(0.17),
    /** A charge that the enemy could make in this turn. */
    CHARGED_NOW(0.5),
    /** One in the next. */
    CHARGED_NEXT(0.32),
    /** A charge that the man could make in the next turn. */
    POISED(1),
    /** The same, if the enemy has yet to move in this one. */
    POISED_FIRST(0.56),
    /** What is taken from either if no friend would be near enough to follow. */
    UNSUPPORTED(2.2),
    /** Each inch that he is ahead of his friends. */
    AHEAD(0.09),
    /** A shot that he could take. */
    SHOT(1.1),
    /** A shot that could be taken at him. */
    UNDER_FIRE(0.18),
    /** A turn spent loading. */
    RELOAD(0.73),
    /** A walk to something that can be thrown. */
    FETCH(0.22),
    /** What a feat risks. */
    FEAT(0.2),
    /** Each enemy whom a challenge may disarm. */
    CHALLENGE(0.28),
    /** The least that a shot must gain. */
    POWDER(0.08),

    /** What a parry counts for. */
    PARRY(0.45),
    /** A free charge that a manoeuvre opens. */
    FREE_CHARGE(1.9),
    /** Breaking off a fight, for each point that it is going badly. */
    BREAK_OFF(0.99),
    /** What it costs to break off any fight. */
    HOLD_ON(0.19);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    public double tuned() {
        return tuned;
    }
}

package io.github.hasard.unpourtous.internal.bot;

/** The heuristic's numbers, as self-play left them. A plain guard is worth about 10, and some are shares. */
public enum Weight {
    /** What any man is worth beyond his skill, since losses bring on the rout test. */
    HEAD(3.3),
    /** What a leader is worth beyond that. */
    LEADER(1.3),
    /** What the side's own wounds count for, against the enemy's. */
    CAUTION(1.3),
    /** A point of Panache. */
    PANACHE(4),
    /** One that a leader keeps for the rout test. */
    RESERVE(2.2),

    /** Any charge. */
    CHARGE(0.42),
    /** What the first blows of a charge count for. */
    ONSET(3.9),
    /** What the enemy's answer counts for, if he is in no other fight. */
    ANSWER(3.8),
    /** And if he is. */
    BUSY_ANSWER(0.27),
    /** Coming to grips with a man who has yet to move, for the blows that he might have struck elsewhere. */
    PIN(0.53),
    /** And with one who holds a loaded gun. */
    SILENCE(0.7),
    /** A charge that may be made on a charger in this turn. */
    COUNTER(0.75),
    /** Sending the weakest in first, so that the better men charge a busy foe. */
    WEAKEST_FIRST(0.28),

    /** An inch towards the enemy, after the first turns. */
    CLOSING(0.39),
    /** The same, against longer guns. */
    OUTGUNNED(0.27),
    /** And while friends are fighting. */
    RESCUE(0.097),
    /** What each turn adds to any of those, once the side has waited long enough. */
    IMPATIENCE(0.11),
    /** The share of his usual care that a man takes of himself, when outgunned or while friends are fighting. */
    COMMITTED(0.88),
    /** The share of a charge that he fears, if it could fall on a friend instead. */
    SHARED(0.21),
    /** A charge that the enemy could make in this turn. */
    CHARGED_NOW(0.43),
    /** One in the next. */
    CHARGED_NEXT(0.32),
    /** A charge that the man could make in the next turn. */
    POISED(0.95),
    /** The same, if the enemy has yet to move in this one. */
    POISED_FIRST(0.71),
    /** What is taken from either if no friend would be near enough to follow. */
    UNSUPPORTED(3.2),
    /** Each inch that he is ahead of his friends. */
    AHEAD(0.19),
    /** A shot that he could take. */
    SHOT(2.8),
    /** A shot that could be taken at him. */
    UNDER_FIRE(1.1),
    /** A turn spent loading. */
    RELOAD(1.5),
    /** A walk to something that can be thrown. */
    FETCH(0.21),
    /** What a feat risks. */
    FEAT(0.2),
    /** Each enemy whom a challenge may disarm. */
    CHALLENGE(0.35),
    /** The least that a shot must gain. */
    POWDER(0.064),

    /** What a parry counts for. */
    PARRY(0.35),
    /** A free charge that a manoeuvre opens. */
    FREE_CHARGE(3.2),
    /** Breaking off a fight, for each point that it is going badly. */
    BREAK_OFF(0.87),
    /** What it costs to break off any fight. */
    HOLD_ON(0.23);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    public double tuned() {
        return tuned;
    }
}

package io.github.hasard.unpourtous.internal.bot;

/** The heuristic's numbers, tuned against itself and against tricks. A plain guard is worth about 10; some are shares or turns. */
public enum Weight {
    /** What any man is worth beyond his skill, since losses bring on the rout test. */
    HEAD(2),
    /** What a leader is worth beyond that. */
    LEADER(0.65),
    /** What the side's own wounds count for, against the enemy's. */
    CAUTION(2.2),
    /** A point of Panache. */
    PANACHE(2.9),
    /** One that a leader keeps for the rout test. */
    RESERVE(2.5),

    /** Any charge. */
    CHARGE(0.32),
    /** What the first blows of a charge count for. */
    ONSET(10),
    /** What the enemy's answer counts for, if he is in no other fight. */
    ANSWER(7.3),
    /** And if he is. */
    BUSY_ANSWER(0.46),
    /** Coming to grips with a man who has yet to move, for the blows that he might have struck elsewhere. */
    PIN(0.81),
    /** And with one who holds a loaded gun. */
    SILENCE(0.54),
    /** A charge that may be made on a charger in this turn. */
    COUNTER(0.97),
    /** Sending the weakest in first, so that the better men charge a busy foe. */
    WEAKEST_FIRST(0.15),

    /** For so many turns a side would rather that the enemy came on. */
    PATIENCE(3.5),
    /** After this turn a side without the longer guns grows impatient, so that few games are left to the night. */
    LATE(13),
    /** The turns before nightfall in which nobody waits, and even a side with the longer guns goes in. */
    DUSK(13),
    /** An inch towards the enemy, after the first turns. */
    CLOSING(0.35),
    /** The same, against longer guns. */
    OUTGUNNED(0.12),
    /** Towards the range that a side with the longer guns keeps. */
    STANDING_OFF(0.11),
    /** And towards the enemy while friends are fighting. */
    RESCUE(0.14),
    /** What each turn adds to any of those, once the side has waited long enough. */
    IMPATIENCE(0.096),
    /** The share of his usual care that a man takes of himself, when outgunned or while friends are fighting. */
    COMMITTED(1),
    /** The share of a charge that he fears, if it could fall on a friend instead. */
    SHARED(0.04),
    /** A charge that the enemy could make in this turn. */
    CHARGED_NOW(1.4),
    /** One in the next. */
    CHARGED_NEXT(0.31),
    /** What his own blows at such a charger count for. */
    RIPOSTE(1.6),
    /** Each enemy after the first who could charge him. */
    CROWD(1.2),
    /** A charge that the man could make in the next turn. */
    POISED(0.56),
    /** The same, if the enemy has yet to move in this one. */
    POISED_FIRST(1.1),
    /** What is taken from either if no friend would be near enough to follow. */
    UNSUPPORTED(0.13),
    /** What is added if his side would have all the men in that fight. */
    ODDS(3),
    /** Each inch that he is ahead of his friends. */
    AHEAD(0.37),
    /** An inch towards the enemy, for each 10 that he is worth more than a good guard: the best men go in front. */
    PRECEDENCE(0.58),
    /** Each inch that he is from the middle of his side, so that it comes on from several quarters. */
    SPREAD(0.3),
    /** A shot that he could take. */
    SHOT(4.5),
    /** A shot that could be taken at him. */
    UNDER_FIRE(0.55),
    /** A turn spent loading. */
    RELOAD(7.5),
    /** A walk to something that can be thrown. */
    FETCH(0.25),
    /** What a feat risks. */
    FEAT(0.15),
    /** Each enemy whom a challenge may disarm. */
    CHALLENGE(0.15),
    /** The least that a shot must gain. */
    POWDER(0.035),

    /** What a parry counts for. */
    PARRY(0.3),
    /** A free charge that a manoeuvre opens. */
    FREE_CHARGE(2.6),
    /** Breaking off a fight, for each point that it is going badly. */
    BREAK_OFF(0.15),
    /** What it costs to break off any fight. */
    HOLD_ON(0.64);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    public double tuned() {
        return tuned;
    }
}

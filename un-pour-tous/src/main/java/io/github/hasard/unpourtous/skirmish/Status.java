package io.github.hasard.unpourtous.skirmish;

/** What may be true of a fighter. Some last until something changes them, and the rest until the turn ends. */
public enum Status {
    /** He is on the ground. */
    LYING,
    /** He lies senseless, and does nothing until he comes round. */
    UNCONSCIOUS,
    /** He has lost his last wound. */
    OUT_OF_ACTION,
    /** He has lost a duel, and is making for the table's edge. */
    LEAVING,
    /** He has walked off the table. */
    DEPARTED,
    /** A Coup de Jarnac has halved his move, and will mark him for good. */
    LAMED,
    /** He has been wounded in the duel that he is fighting. */
    BLOODIED,
    /** His second chance at a Pluck test is used or gone. */
    GRIT_SHOWN,
    /** This phase: he has had his go. */
    ACTED,
    /** This phase: he has called a heroic action. */
    HEROIC,
    /** This turn: he has moved, other than to stand up. */
    MOVED,
    /** This turn: he can neither move further nor shoot. */
    SPENT,
    /** This turn: he has shot or thrown. */
    FIRED,
    /** This turn: he has fought. */
    FOUGHT,
    /** This turn: he has preached. */
    PREACHED,
    /** This turn: he has made his free charge. */
    CHARGED_FREELY,
    /** Until he has fought: he charged. */
    CHARGING,
    /** Until he has fought: the enemy that he charged was already fighting. */
    FLANKING,
    /** Until he has fought: his charge was a free one. */
    RUSHING;

    int bit() {
        return 1 << ordinal();
    }
}

package io.github.hasard.laws;

/** What {@link Laws} checks. */
public enum Law {
    /** Every listed move is accepted and has a unique text that parses back; an unlisted one is refused. */
    MOVES,
    /** Every throw that the odds list is accepted, throws with one result lead to one turn, and sampling agrees. */
    CHANCE,
    /** A game ends within its stated number of steps. */
    ENDING,
    /** No transition changes an earlier state, and equal states have equal turns and transitions. */
    PURITY,
    /** A record replays to an equal state from any point, and one seed gives one transcript. */
    REPLAY,
    /** States that differ only in what a seat cannot know give it equal views, scenes, features, decisions, refusals, events and odds.
     * The spectator knows nothing that any seat does not. */
    SECRECY,
    /** An imagined state has the view that it came from, and imagined states vary. */
    IMAGINING,
    /** One of the game's own invariants. */
    INVARIANT,
    /** In a game that declares its kinds, choices tell moves apart, and whatever they name is in the scene. */
    DESCRIBING
}

package io.github.hasard.unpourtous.rules;

/** The readings of the rules that can be switched, in the data or as an option of a game. */
public enum Ruling {
    /** A man who is hit but unhurt by a shot, or near a friend who is shot down, tests his Pluck or lies down. */
    DIVE_FOR_COVER("men under fire test their Pluck or lie down"),
    /** The loser of a fight takes each hit twice if there is no room to push him back. */
    TRAPPED("a loser with no room to give ground takes each hit twice"),
    /** Botte Gasconne gives no die for the first enemy. */
    BOTTE_SKIPS_FIRST_FOE("Botte Gasconne gives no die for the first enemy"),
    /** The survivors of the less renowned warband earn more experience. */
    UNDERDOG("the less renowned warband of a campaign earns more experience"),
    /** A dagger beside a rapier or a cutlass gives its own die, as well as the die for two weapons. */
    DAGGER_ADDS_A_DIE("a dagger beside a rapier or cutlass gives a die on top of that for two weapons");

    private final String summary;

    Ruling(String summary) {
        this.summary = summary;
    }

    /** What holds when it is on, as a clause. */
    public String summary() {
        return summary;
    }
}

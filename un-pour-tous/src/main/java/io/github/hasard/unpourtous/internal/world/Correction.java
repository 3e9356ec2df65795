package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.unpourtous.rules.Rulebook;

/**
 * What revision 2 of the rules put right. Each is asked for in one place, whose other branch is what revision 1 did, so
 * that its records replay.
 */
public enum Correction {
    /** A duel to first blood takes one wound from a man at most. */
    FIRST_BLOOD,
    /** A gun that misfires and stays loaded cannot fire again that turn. */
    MISFIRE,
    /** A survivor takes the rout test for a leader who is killed in a duel. */
    FALLEN_LEADER,
    /** Any 5 or 6 to hit disarms, parried or not. */
    FINE_LAME,
    /** Only the first Pluck test may be rolled again, so passing it uses the chance up. */
    TRUE_GRIT,
    /** Repartee tests shooters too. */
    REPARTEE,
    /** Botte Gasconne counts every enemy in the fight, touched or not. */
    BOTTE_GASCONNE,
    /** A player is asked before a failure is rolled again, if that could leave him worse off. */
    SECOND_ROLL,
    /** A Courtisan pays whatever became of him in the game. */
    COURTISAN;

    /** The revision that new games start at. */
    public static final int LATEST_REVISION = 2;

    public boolean isIn(Rulebook rules) {
        return rules.revision() >= 2;
    }
}

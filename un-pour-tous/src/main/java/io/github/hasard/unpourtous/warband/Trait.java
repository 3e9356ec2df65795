package io.github.hasard.unpourtous.warband;

/** A weapon's special rules. */
public enum Trait {
    /** It can be fought with. */
    HAND_TO_HAND,
    /** It leaves no hand for a second weapon. */
    TWO_HANDED,
    /** Any hit knocks the victim out, wounded or not. */
    CONCUSSION,
    /** The victim adds 1 to his armour save. */
    HELPS_ARMOUR,
    /** It cannot be shot after more than half a move. */
    HALF_MOVE,
    /** It cannot be shot after any move but standing up. */
    MOVE_OR_FIRE,
    /** It takes a whole quiet turn to load. */
    SLOW_RELOAD,
    /** A 1 to hit is a misfire. */
    MISFIRE,
    /** Shooting it parts with it. */
    THROWN,
    /** Once thrown, it lies where it fell, for anyone to pick up. */
    RECOVERABLE,
    /** It is not for sale. */
    FOUND,
    /** It counts as a rapier: for duels, and to go with a pistol in a fight. */
    RAPIER,
    /** It counts as a dagger: it may go with a rapier in a duel, and by a ruling gives a die beside a rapier or a cutlass. */
    DAGGER,
    /** It counts as a pistol: it can be fired in a fight, and by the pistol skills. */
    PISTOL,
    /** It counts as a musket, for the Musketeer skill. */
    MUSKET,
    /** It counts as a cutlass, to go with a dagger. */
    CUTLASS
}

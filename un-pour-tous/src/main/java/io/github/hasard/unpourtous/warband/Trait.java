package io.github.hasard.unpourtous.warband;

/** A weapon's special rules. */
public enum Trait {
    /** It can be fought with. */
    HAND_TO_HAND("can be fought with"),
    /** It leaves no hand for a second weapon. */
    TWO_HANDED("takes both hands"),
    /** Any hit knocks the victim out, wounded or not. */
    CONCUSSION("knocks out with any hit"),
    /** The victim adds 1 to his armour save. */
    HELPS_ARMOUR("adds 1 to its victim's armour save"),
    /** It cannot be shot after more than half a move. */
    HALF_MOVE("shoots after half a move at most"),
    /** It cannot be shot after any move but standing up. */
    MOVE_OR_FIRE("shoots only if its user has not moved"),
    /** It takes a whole quiet turn to load. */
    SLOW_RELOAD("takes a quiet turn to load"),
    /** A 1 to hit is a misfire. */
    MISFIRE("misfires on a 1"),
    /** Shooting it parts with it. */
    THROWN("is gone once thrown"),
    /** Once thrown, it lies where it fell, for anyone to pick up. */
    RECOVERABLE("lies where it falls"),
    /** It is not for sale. */
    FOUND("is not for sale"),
    /** It counts as a rapier: for duels, and to go with a pistol in a fight. */
    RAPIER("counts as a rapier"),
    /** It counts as a dagger: it may go with a rapier in a duel, and by a ruling gives a die beside a rapier or a cutlass. */
    DAGGER("counts as a dagger"),
    /** It counts as a pistol: it can be fired in a fight, and by the pistol skills. */
    PISTOL("counts as a pistol"),
    /** It counts as a musket, for the Musketeer skill. */
    MUSKET("counts as a musket"),
    /** It counts as a cutlass, to go with a dagger. */
    CUTLASS("counts as a cutlass");

    private final String summary;

    Trait(String summary) {
        this.summary = summary;
    }

    /** What it does, in words that follow the weapon's name. */
    public String summary() {
        return summary;
    }
}

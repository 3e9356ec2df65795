package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Skill;

/** Something that few units have, by their cards or their scenario. The world knows who has each without a search. */
public enum Speciality {
    UPKEEP_POWER,
    ENEMY_ORDER_POWER,
    /** A next level, or a power for its player's turn. */
    LEVEL_OR_TURN_POWER,
    /** A trait that cancels an ally's hits. */
    SHELTER,
    /** A trait that bears on the Doom rolls of the infirmary. */
    HEALING,
    LEARNING,
    RALLYING;

    /** A bit for each that a unit has. It depends on the profile and the recruit alone. */
    static int of(Piece piece) {
        int found = LEVEL_OR_TURN_POWER.when(
                        piece.card().upgrade().isDefined() && piece.recruit().upgrades())
                | LEARNING.when(piece.knows(Skill.LEARNED))
                | RALLYING.when(piece.knows(Skill.RALLY));
        for (Power power : piece.profile().powers()) {
            found |= UPKEEP_POWER.when(power.when() == Power.Timing.UPKEEP)
                    | ENEMY_ORDER_POWER.when(power.when() == Power.Timing.ENEMY_ORDER)
                    | LEVEL_OR_TURN_POWER.when(power.when() == Power.Timing.OWN_TURN);
        }
        for (Trait trait : piece.profile().traits()) {
            found |= SHELTER.when(trait instanceof Trait.Cancel cancel && cancel.reach() == Trait.Reach.NEAR)
                    | HEALING.when(trait instanceof Trait.Revive || trait instanceof Trait.Nurse);
        }
        return found;
    }

    private int when(boolean held) {
        return held ? 1 << ordinal() : 0;
    }
}

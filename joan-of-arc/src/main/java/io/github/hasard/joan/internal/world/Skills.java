package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Skill;

/** The skills that a unit has where it stands. */
public final class Skills {

    private Skills() {}

    public static boolean has(World world, Piece piece, Skill skill) {
        return has(world, piece, skill, Foes.NONE);
    }

    /** Counts its card, its scenario, and what it or an ally in its area gives or takes away. */
    public static boolean has(World world, Piece piece, Skill skill, Foes foes) {
        boolean has = piece.knows(skill);
        if (!piece.isStanding() || !world.box().isEverGranted(skill)) {
            return has;
        }
        for (Piece giver : world.at(piece.at())) {
            if ((giver.profile().granted() & Profile.bit(skill)) == 0) {
                continue;
            }
            for (Trait trait : giver.profile().traits()) {
                if (trait instanceof Trait.Grant grant
                        && grant.skill() == skill
                        && giver.side() == piece.side()
                        && (grant.reach() != Trait.Reach.SELF || giver.id().equals(piece.id()))
                        && grant.covers(piece)
                        && grant.when().holds(world, giver, foes)) {
                    if (!grant.gives()) {
                        return false;
                    }
                    has = true;
                }
            }
        }
        return has;
    }
}

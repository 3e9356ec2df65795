package io.github.hasard.joan.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.internal.world.words.Words;

/** The skills that a unit has where it stands. */
public final class Skills {

    private Skills() {}

    public static boolean has(World world, Piece piece, Skill skill) {
        return has(world, piece, skill, Foes.NONE);
    }

    /** Counts its card, its scenario, and what it or an ally in its area gives or takes away. */
    public static boolean has(World world, Piece piece, Skill skill, Foes foes) {
        boolean has = piece.knows(skill);
        if (!world.mayGrant(skill) || !piece.isStanding()) {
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

    /** What a skill does, as a clause about the unit that has it, with the box's own figures. */
    public static String describe(Skill skill, Box.Basics basics) {
        String test = "a " + Names.of(basics.testDie()) + " die shows a Shield";
        String comrades = " with the same card add " + Words.dice(basics.comradeDice());
        return switch (skill) {
            case BODYGUARD -> "may take a Kill or a Disrupt in place of an ally in its area";
            case CHARGE -> "under a Charge order, may move and then attack";
            case CHARISMA, ENGINEER, REROLL -> "has no effect here, since its rule is unknown";
            case COHESION -> basics.comrades() + " defenders" + comrades;
            case DODGE -> "escapes an attack if its own defence roll shows a Blank";
            case FEINT -> "may reroll one of its attack dice";
            case IMMORTAL -> "ignores Terror, and is Disrupted when it would be destroyed";
            case IMPETUOUS -> "must advance after a melee when it can";
            case MERCENARY -> "commands only mercenaries, and when activated gains a second action if " + test;
            case PARRY -> "one defence die in its area may be rerolled";
            case PRAYER -> "as an action, may gain a Legend token or an XP";
            case PUT_OUT_FIRES -> "has no effect here, since there are no fires";
            case RALLY -> "allies may rally to its area";
            case RETALIATION -> "in melee, the Kills and Disrupts of its defence roll strike the attackers";
            case RUTHLESS -> "may turn one Disrupt of its attack into a Kill, for a Legend token";
            case SLAYER -> "its Kills deal two wounds to a character";
            case SUPPORT -> basics.comrades() + " attackers" + comrades;
            case TARGETING -> "its player allocates the hits of its attack";
            case TOUGH -> "survives a Kill on its last health if " + test;
            case TRACK -> "in English service at the Liberation, may track hidden units";
            case SUNDER -> "its target loses a defence die";
            case GIVE_GROUND -> "each Disrupt that it takes becomes a Push";
            case SCAPEGOAT -> "when it gives ground, an ally in or next to its area may be pushed instead";
            case WITHDRAW -> "when pushed, is moved by its own player, by up to two areas";
            case STAND_FAST -> "ignores a Push that it has no room for";
            case LEARNED -> "its player takes one more Legend card at each draw";
            case SNEAK -> "takes secret passages for nothing";
            case LEADS_CHARACTERS -> "commands characters as it would troops";
        };
    }
}

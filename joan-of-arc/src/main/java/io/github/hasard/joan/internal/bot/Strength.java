package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.DiceBox;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Foes;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;

/**
 * What one unit can expect of its dice.
 *
 * @param melee the wounds of its attack
 * @param shot the wounds of its shot
 * @param pushes of whichever it has
 * @param riposte the wounds that its defence deals back
 */
record Strength(double melee, double shot, double pushes, double shields, double riposte) {
    private static final Foes INFANTRY = new Foes(false, true);

    static Strength of(World world, Piece piece) {
        DiceBox box = world.box().dice();
        Card card = piece.card();
        boolean shoots = card.attack().isEmpty() && card.shot().isDefined();
        Trait.Stage stage = shoots ? Trait.Stage.SHOT : Trait.Stage.ATTACK;
        CombatDice attack = shoots ? card.shot().get().dice() : card.attack();
        attack = attack.isEmpty() ? attack : attack.plus(piece.bonusAttack());
        CombatDice defence = card.defence().plus(piece.bonusDefence());
        double turned = 0;
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Add add && add.when().holds(world, piece, INFANTRY)) {
                attack = add.roll() == stage ? attack.plus(add.dice()) : attack;
                defence = add.roll() == Trait.Stage.DEFENCE ? defence.plus(add.dice()) : defence;
            } else if (trait instanceof Trait.Count count && count.faces().roll() == stage) {
                Face face = count.faces().face();
                turned += face != null && !wounds(face) && wounds(count.as()) ? box.expected(attack, face) : 0;
            }
        }
        double wounds = wounds(box, attack) + turned;
        // A reroll of one die is worth about half a die, if there is a poor one to reroll.
        wounds += piece.knows(Skill.FEINT) || piece.knows(Skill.SUNDER) ? 0.3 : 0;
        return new Strength(
                shoots ? 0 : wounds,
                shoots ? wounds : 0,
                box.expected(attack, Face.PUSH),
                box.expected(defence, Face.SHIELD) + (piece.knows(Skill.PARRY) ? 0.3 : 0),
                piece.knows(Skill.RETALIATION) ? wounds(box, defence) : 0);
    }

    private static boolean wounds(Face face) {
        return face == Face.KILL || face == Face.DISRUPT;
    }

    private static double wounds(DiceBox box, CombatDice dice) {
        return box.expected(dice, Face.KILL) + box.expected(dice, Face.DISRUPT);
    }
}

package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.REROLL_TOKEN;

import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.Combat;
import io.github.hasard.joan.combat.Face;

/** Rates the rerolls of a fight. A pass is worth 0. */
final class Rerolling {
    private Rerolling() {}

    static double rate(Appraisal at, Amend amend) {
        Face face = amend.pip().face();
        if (amend.unit().index() >= 0 && at.piece(amend.unit()).isEnemyOf(at.side)) {
            return face == Face.KILL || face == Face.DISRUPT ? 1 : -1;
        }
        Combat combat = at.combat();
        boolean wasted = isWasted(at, combat, amend.unit(), face);
        return switch (amend.means()) {
            case "destiny" -> -1;
            case "token" ->
                wasted ? tokenGain(at, combat) - (at.roundsLeft() == 0 ? 0.1 : at.weight(REROLL_TOKEN)) : -1;
            case "parry" -> wasted ? 12 : isOpen(combat) ? 11 : -1;
            case "ruthless" -> 1;
            default -> wasted ? 10 : -1;
        };
    }

    private static boolean isWasted(Appraisal at, Combat combat, UnitId unit, Face face) {
        if (combat.stage() != Combat.Stage.DEFENCE_ROLL) {
            return face == Face.BLANK || face == Face.SHIELD;
        }
        boolean strikes = (face == Face.KILL || face == Face.DISRUPT)
                && !combat.shot()
                && at.piece(unit).knows(Skill.RETALIATION);
        return face != Face.SHIELD && !strikes;
    }

    /** Whether a wound would get past the Shields as they lie. */
    private static boolean isOpen(Combat combat) {
        int shields = combat.shields() + combat.dice().count(die -> die.pip().face() == Face.SHIELD);
        return combat.hits().kills() + combat.hits().disrupts() > shields;
    }

    /** About half of the wasted dice will come good, and each then deals or saves one of the defenders' wounds. */
    private static double tokenGain(Appraisal at, Combat combat) {
        if (combat.stage() == Combat.Stage.DEFENCE_ROLL && !isOpen(combat)) {
            return 0;
        }
        double wound = 0;
        for (UnitId defender : combat.defenders()) {
            wound += at.worth(at.piece(defender)) / at.piece(defender).card().health();
        }
        int wasted = combat.dice()
                .count(die -> isWasted(at, combat, die.unit(), die.pip().face()));
        return Math.min(9, 0.4 * wasted * wound / combat.defenders().size());
    }
}

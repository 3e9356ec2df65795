package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.REROLL_TOKEN;

import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.FightProgress;
import io.vavr.collection.Array;

/** Rates the rerolls of one decision. A pass is worth 0. */
final class Rerolling {
    private final Appraisal at;
    private final Underway combat;

    /**
     * Whether a wasted die can be parried, which beats all else. What the attack scored is then not looked at, so exact
     * odds can share the decision between all scores.
     */
    private final boolean parries;

    Rerolling(Appraisal at, Array<Move> moves) {
        this.at = at;
        this.combat = FightProgress.of(at.world, at.agenda).get();
        boolean found = false;
        for (int i = 0; i < moves.length() && !found; i++) {
            found = moves.get(i) instanceof Amend amend
                    && amend.means().equals("parry")
                    && isWasted(amend.unit(), amend.pip().face());
        }
        this.parries = found;
    }

    double rate(Amend amend) {
        Face face = amend.pip().face();
        if (amend.unit().index() >= 0 && at.piece(amend.unit()).isEnemyOf(at.side)) {
            return face == Face.KILL || face == Face.DISRUPT ? 1 : -1;
        }
        boolean wasted = isWasted(amend.unit(), face);
        return switch (amend.means()) {
            case "destiny" -> -1;
            case "token" ->
                wasted && !parries ? tokenGain() - (at.roundsLeft() == 0 ? 0.1 : at.weight(REROLL_TOKEN)) : -1;
            case "parry" -> wasted ? 12 : !parries && isOpen() ? 11 : -1;
            case "ruthless" -> 1;
            default -> wasted ? 10 : -1;
        };
    }

    private boolean isWasted(UnitId unit, Face face) {
        if (combat.stage() != Underway.Stage.DEFENCE_ROLL) {
            return face == Face.BLANK || face == Face.SHIELD;
        }
        boolean strikes = (face == Face.KILL || face == Face.DISRUPT)
                && !combat.shot()
                && at.piece(unit).knows(Skill.RETALIATION);
        return face != Face.SHIELD && !strikes;
    }

    /** Whether a wound would get past the Shields as they lie. */
    private boolean isOpen() {
        int shields = combat.shields() + combat.dice().count(die -> die.pip().face() == Face.SHIELD);
        return combat.hits().kills() + combat.hits().disrupts() > shields;
    }

    /** About half of the wasted dice will come good, and each then deals or saves one of the defenders' wounds. */
    private double tokenGain() {
        if (combat.stage() == Underway.Stage.DEFENCE_ROLL && !isOpen()) {
            return 0;
        }
        double wound = 0;
        for (UnitId defender : combat.defenders()) {
            wound += at.worth(at.piece(defender)) / at.piece(defender).card().health();
        }
        int wasted = combat.dice().count(die -> isWasted(die.unit(), die.pip().face()));
        return Math.min(9, 0.4 * wasted * wound / combat.defenders().size());
    }
}

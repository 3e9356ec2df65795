package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import org.jspecify.annotations.Nullable;

/**
 * One chance to reroll or turn a die of a roll.
 *
 * @param whose the unit whose dice it applies to; any, if null
 * @param as the face that the die is turned to; it is rerolled, if null
 * @param many whether more dice may be rerolled with the first
 */
record DieChange(
        String name,
        Seat seat,
        @Nullable UnitId whose,
        @Nullable CombatDie colour,
        @Nullable Face face,
        @Nullable Face as,
        Purse cost,
        boolean many) {

    /** Whether it can be used on a die. Nobody is asked to give up the best face that they could roll. */
    boolean suits(FightRoll fightRoll, ThrownDie die) {
        Face best = fightRoll.defending() ? Face.SHIELD : Face.KILL;
        return (whose == null || whose.index() == die.unit().index())
                && (colour == null || colour == die.pip().die())
                && (face == null || face == die.pip().face())
                && (face != null || Side.of(seat) != Side.of(fightRoll.roller()) || fightRoll.faceOf(die) != best);
    }

    /** The unit that turns a die: its owner, or a Ruthless one, which may turn any of the attack's. */
    UnitId user(World world, FightRoll fightRoll, ThrownDie die) {
        return whose != null
                ? whose
                : fightRoll
                        .rollers()
                        .find(piece -> Skills.has(world, piece, Skill.RUTHLESS))
                        .map(Piece::id)
                        .getOrElse(die.unit());
    }
}

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * One chance to reroll or turn a die of a roll.
 *
 * @param whose the unit whose dice it applies to; any, if null
 * @param as the face that the die is turned to; it is rerolled, if null
 * @param many whether more dice may be rerolled with the first
 * @param needsBlank whether it is given only if that unit has rolled a Blank
 */
record DieChange(
        String name,
        Seat seat,
        @Nullable UnitId whose,
        @Nullable CombatDie colour,
        @Nullable Face face,
        @Nullable Face as,
        Purse cost,
        boolean many,
        boolean needsBlank) {

    /** Whether it can be used on a die. Nobody is asked to give up the best face that they could roll. */
    boolean suits(FightRoll fightRoll, ThrownDie die) {
        Face best = fightRoll.defending() ? Face.SHIELD : Face.KILL;
        return isOwn(die)
                && matches(die)
                && (face != null || Side.of(seat) != Side.of(fightRoll.roller()) || fightRoll.faceOf(die) != best);
    }

    /** Whether one of some means could be used on a die, were it worth it, or is given because of it. */
    static boolean anyBearsOn(List<DieChange> means, ThrownDie die) {
        for (DieChange way : Lists.each(means)) {
            if (way.isOwn(die) && (way.matches(die) || way.needsBlank)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOwn(ThrownDie die) {
        return whose == null || whose.index() == die.unit().index();
    }

    private boolean matches(ThrownDie die) {
        return (colour == null || colour == die.pip().die())
                && (face == null || face == die.pip().face());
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

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * A roll in the making.
 *
 * @param dice those that lie on the table, sorted
 * @param read what the others came to. Throws that differ only in those are one state when odds are worked out
 */
record Tray(List<ThrownDie> dice, RollResult read) {
    static final Tray EMPTY = new Tray(List.empty(), RollResult.NOTHING);

    Tray with(ThrownDie die) {
        return new Tray(die.into(dice), read);
    }

    Tray without(ThrownDie die) {
        return new Tray(Lists.remove(dice, die), read);
    }

    boolean showsBlank(@Nullable UnitId unit) {
        return Lists.count(
                        dice,
                        die -> die.pip().face() == Face.BLANK && die.unit().equals(unit))
                > 0;
    }

    /** Reads the dice that none of these means bears on, but for any that must be read in their turn. */
    Tray cleared(World world, FightRoll fightRoll, List<DieChange> means, Flow<World> flow) {
        RollResult sum = read;
        List<ThrownDie> kept = List.empty();
        for (ThrownDie die : Lists.each(dice)) {
            if (DieChange.anyBearsOn(means, die) || !RollResult.isPlain(world, fightRoll, die)) {
                kept = kept.prepend(die);
            } else {
                sum = sum.plus(world, fightRoll, die, flow);
            }
        }
        return kept.length() == dice.length() ? this : new Tray(Lists.reverse(kept), sum);
    }

    /** What all the dice come to. */
    RollResult result(World world, FightRoll fightRoll, Flow<World> flow) {
        RollResult sum = read;
        for (ThrownDie die : Lists.each(dice)) {
            sum = sum.plus(world, fightRoll, die, flow);
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tray that && Lists.equal(dice, that.dice) && read.equals(that.read);
    }

    @Override
    public int hashCode() {
        return 0x85EBCA6B * ThrownDie.hash(dice) + read.hashCode();
    }
}

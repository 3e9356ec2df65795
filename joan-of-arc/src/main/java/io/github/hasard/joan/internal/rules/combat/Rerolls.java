package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.stock.RerollMeans;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Circumstance;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The rerolls and turnings of dice that skills, traits, cover and tokens allow. */
final class Rerolls {
    private static final Purse ONE_LEGEND = Purse.of(1, Resource.LEGEND);

    private Rerolls() {}

    /**
     * Every chance that a roll may give and that can be paid for: the rolling side's first, and then the other's.
     */
    static List<DieChange> of(World world, FightRoll fightRoll) {
        Seat seat = fightRoll.roller();
        List<DieChange> all = List.empty();
        for (Piece piece : Lists.each(fightRoll.rollers())) {
            all = ofTraits(world, fightRoll, piece, ofSkills(world, fightRoll, piece, all));
        }
        if (fightRoll.defending() && fightRoll.fight().target().terrain().givesCover()) {
            all = all.prepend(reroll("parry", seat, null, Purse.empty(), false));
        }
        if (fightRoll.defending() || fightRoll.fight().manner() != Fight.Manner.MAUL) {
            if (world.stock(seat, Resource.REROLL) > 0) {
                all = all.prepend(reroll(RerollMeans.TOKEN, seat, null, RerollMeans.ONE_TOKEN, true));
            }
            Scenario.Schemes schemes = world.scenario().schemes().getOrNull();
            if (schemes != null) {
                all = all.prepend(reroll(RerollMeans.DESTINY, seat, null, schemes.destiny(), true));
            }
        }
        all = fightRoll.defending() ? all : ofDefenders(fightRoll.fight(), all);
        return Lists.reverse(Lists.filter(all, way -> Stock.affords(world, way.seat(), way.cost())));
    }

    /** Those of the chances that the dice, now all thrown, do give. */
    static List<DieChange> given(List<DieChange> chances, Tray tray) {
        return Lists.filter(chances, way -> !way.needsBlank() || tray.showsBlank(way.whose()));
    }

    private static List<DieChange> ofSkills(World world, FightRoll fightRoll, Piece piece, List<DieChange> found) {
        Seat seat = fightRoll.roller();
        if (fightRoll.defending()) {
            return Skills.has(world, piece, Skill.PARRY)
                    ? found.prepend(reroll("parry", seat, null, Purse.empty(), false))
                    : found;
        }
        List<DieChange> all = found;
        if (Skills.has(world, piece, Skill.FEINT)) {
            all = all.prepend(reroll("feint", seat, piece.id(), Purse.empty(), false));
        }
        if (Skills.has(world, piece, Skill.RUTHLESS)) {
            all = all.prepend(
                    new DieChange("ruthless", seat, null, null, Face.DISRUPT, Face.KILL, ONE_LEGEND, false, false));
        }
        return all;
    }

    private static List<DieChange> ofTraits(World world, FightRoll fightRoll, Piece piece, List<DieChange> found) {
        Seat payer = fightRoll.defending() ? piece.keeper() : fightRoll.roller();
        List<DieChange> all = found;
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Reroll reroll
                    && reroll.faces().roll() == fightRoll.stage()
                    && reroll.when().holds(world, piece, fightRoll.foes())) {
                all = all.prepend(of(trait, payer, piece.id(), reroll.faces(), null, reroll.cost()));
            } else if (trait instanceof Trait.Change change && change.faces().roll() == fightRoll.stage()) {
                all = all.prepend(of(trait, payer, piece.id(), change.faces(), change.as(), change.cost()));
            }
        }
        return all;
    }

    private static List<DieChange> ofDefenders(Fight fight, List<DieChange> found) {
        List<DieChange> all = found;
        for (Piece piece : Lists.each(fight.defenders())) {
            for (Trait trait : piece.profile().traits()) {
                if (trait instanceof Trait.Reroll reroll && reroll.faces().roll() == Trait.Stage.ENEMY_ATTACK) {
                    all = all.prepend(of(trait, piece.keeper(), null, reroll.faces(), null, reroll.cost()));
                }
            }
        }
        return all;
    }

    private static DieChange of(
            Trait trait, Seat seat, @Nullable UnitId whose, Trait.Faces faces, @Nullable Face as, Purse cost) {
        boolean needsBlank = whose != null
                && trait instanceof Trait.Reroll reroll
                && reroll.when().when() == Circumstance.When.ROLLED_BLANK;
        return new DieChange(trait.name(), seat, whose, faces.colour(), faces.face(), as, cost, false, needsBlank);
    }

    private static DieChange reroll(String name, Seat seat, @Nullable UnitId whose, Purse cost, boolean many) {
        return new DieChange(name, seat, whose, null, null, null, cost, many, false);
    }
}

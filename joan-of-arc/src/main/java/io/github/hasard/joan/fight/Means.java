package io.github.hasard.joan.fight;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.stock.Stock;
import io.github.hasard.joan.world.Circumstance;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Scenario;
import io.github.hasard.joan.world.Skills;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * One chance to reroll or turn a die of a roll.
 *
 * @param whose the unit whose dice it applies to; any, if null
 * @param as the face that the die is turned to; it is rerolled, if null
 * @param many whether more dice may be rerolled with the first
 */
record Means(
        String name,
        Seat seat,
        @Nullable UnitId whose,
        @Nullable CombatDie colour,
        @Nullable Face face,
        @Nullable Face as,
        Purse cost,
        boolean many) {

    static final String TOKEN = "token";
    static final String DESTINY = "destiny";
    static final Purse ONE_TOKEN = Purse.of(1, Resource.REROLL);

    private static final Purse ONE_LEGEND = Purse.of(1, Resource.LEGEND);

    /**
     * Every chance that a roll gives and that can be paid for: the rolling side's first, and then the other's. Before any
     * die is thrown, every chance that it might give.
     */
    static List<Means> of(World world, Exchange exchange, List<Cast> dice) {
        Seat seat = exchange.roller();
        List<Means> all = List.empty();
        for (Piece piece : exchange.rollers()) {
            all = ofTraits(world, exchange, piece, dice, ofSkills(world, exchange, piece, all));
        }
        if (exchange.defending() && exchange.fight().target().terrain().givesCover()) {
            all = all.prepend(reroll("parry", seat, null, Purse.empty(), false));
        }
        if (exchange.defending() || exchange.fight().manner() != Fight.Manner.MAUL) {
            if (world.stock(seat, Resource.REROLL) > 0) {
                all = all.prepend(reroll(TOKEN, seat, null, ONE_TOKEN, true));
            }
            for (Scenario.Schemes schemes : world.scenario().schemes()) {
                all = all.prepend(reroll(DESTINY, seat, null, schemes.destiny(), true));
            }
        }
        all = exchange.defending() ? all : ofDefenders(exchange.fight(), all);
        return all.isEmpty()
                ? all
                : all.filter(way -> Stock.affords(world, way.seat(), way.cost()))
                        .reverse();
    }

    /** Whether it can be used on a die. Nobody is asked to give up the best face that they could roll. */
    boolean suits(Exchange exchange, Cast cast) {
        Face best = exchange.defending() ? Face.SHIELD : Face.KILL;
        return (whose == null || whose.index() == cast.unit().index())
                && (colour == null || colour == cast.pip().die())
                && (face == null || face == cast.pip().face())
                && (face != null || Side.of(seat) != Side.of(exchange.roller()) || exchange.faceOf(cast) != best);
    }

    /** The unit that turns a die: its owner, or a Ruthless one, which may turn any of the attack's. */
    UnitId user(World world, Exchange exchange, Cast cast) {
        return whose != null
                ? whose
                : exchange.rollers()
                        .find(piece -> Skills.has(world, piece, Skill.RUTHLESS))
                        .map(Piece::id)
                        .getOrElse(cast.unit());
    }

    private static List<Means> ofSkills(World world, Exchange exchange, Piece piece, List<Means> found) {
        Seat seat = exchange.roller();
        if (exchange.defending()) {
            return Skills.has(world, piece, Skill.PARRY)
                    ? found.prepend(reroll("parry", seat, null, Purse.empty(), false))
                    : found;
        }
        List<Means> all = found;
        if (Skills.has(world, piece, Skill.FEINT)) {
            all = all.prepend(reroll("feint", seat, piece.id(), Purse.empty(), false));
        }
        if (Skills.has(world, piece, Skill.RUTHLESS)) {
            all = all.prepend(new Means("ruthless", seat, null, null, Face.DISRUPT, Face.KILL, ONE_LEGEND, false));
        }
        return all;
    }

    private static List<Means> ofTraits(
            World world, Exchange exchange, Piece piece, List<Cast> dice, List<Means> found) {
        Seat payer = exchange.defending() ? piece.keeper() : exchange.roller();
        List<Means> all = found;
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Reroll reroll
                    && reroll.faces().roll() == exchange.stage()
                    && reroll.when().holds(world, piece, exchange.foes())
                    && (reroll.when().when() != Circumstance.When.ROLLED_BLANK || showsBlank(piece, dice))) {
                all = all.prepend(of(trait, payer, piece.id(), reroll.faces(), null, reroll.cost()));
            } else if (trait instanceof Trait.Change change && change.faces().roll() == exchange.stage()) {
                all = all.prepend(of(trait, payer, piece.id(), change.faces(), change.as(), change.cost()));
            }
        }
        return all;
    }

    private static List<Means> ofDefenders(Fight fight, List<Means> found) {
        List<Means> all = found;
        for (Piece piece : fight.defenders()) {
            for (Trait trait : piece.profile().traits()) {
                if (trait instanceof Trait.Reroll reroll && reroll.faces().roll() == Trait.Stage.ENEMY_ATTACK) {
                    all = all.prepend(of(trait, piece.keeper(), null, reroll.faces(), null, reroll.cost()));
                }
            }
        }
        return all;
    }

    private static boolean showsBlank(Piece piece, List<Cast> dice) {
        return dice.isEmpty()
                || dice.exists(
                        cast -> cast.unit().equals(piece.id()) && cast.pip().face() == Face.BLANK);
    }

    private static Means of(
            Trait trait, Seat seat, @Nullable UnitId whose, Trait.Faces faces, @Nullable Face as, Purse cost) {
        return new Means(trait.name(), seat, whose, faces.colour(), faces.face(), as, cost, false);
    }

    private static Means reroll(String name, Seat seat, @Nullable UnitId whose, Purse cost, boolean many) {
        return new Means(name, seat, whose, null, null, null, cost, many);
    }
}

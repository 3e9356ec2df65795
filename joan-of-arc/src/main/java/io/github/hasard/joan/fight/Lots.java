package io.github.hasard.joan.fight;

import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.world.Foes;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Skills;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;

/** Works out the dice of each unit in a fight. */
final class Lots {

    /** The order in which a terrified attacker would keep a die. */
    private static final List<CombatDie> FIERCEST =
            List.of(CombatDie.RED, CombatDie.BLACK, CombatDie.WHITE, CombatDie.YELLOW);

    /** The order in which an attacker would take a defence die away. */
    private static final List<CombatDie> STOUTEST =
            List.of(CombatDie.BLACK, CombatDie.WHITE, CombatDie.RED, CombatDie.YELLOW);

    private Lots() {}

    static List<Lot> attack(World world, Fight fight, List<UnitId> cowed) {
        Foes foes = Foes.of(fight.defenders());
        List<Lot> lots = List.empty();
        for (Piece piece : fight.attackers()) {
            CombatDice printed = fight.manner() == Fight.Manner.SHOT
                    ? piece.card().shot().get().dice()
                    : piece.card().attack();
            CombatDice dice = added(
                    world, piece, fight.stage(), foes, printed.plus(piece.wear().attack()));
            if (cowed.contains(piece.id())) {
                dice = dice.size() == 1 ? CombatDice.NONE : CombatDice.of(first(FIERCEST, dice));
            }
            dice = dice.plus(comrades(world, piece, fight.attackers(), Skill.SUPPORT));
            lots = with(lots, world, piece, fight.attackers(), dice);
        }
        return lots.reverse();
    }

    static List<Lot> defence(World world, Fight fight) {
        Foes foes = Foes.of(fight.attackers());
        CombatDice shared =
                fight.isMelee() ? Stakes.dice(world, fight.defenders().head()) : CombatDice.NONE;
        List<Lot> lots = List.empty();
        for (Piece piece : fight.defenders()) {
            CombatDice dice = added(
                            world,
                            piece,
                            Trait.Stage.DEFENCE,
                            foes,
                            piece.card().defence())
                    .plus(piece.wear().defence())
                    .plus(comrades(world, piece, fight.defenders(), Skill.COHESION))
                    .plus(shared);
            shared = CombatDice.NONE;
            lots = with(lots, world, piece, fight.defenders(), dice);
        }
        return fight.anyAttackerHas(world, Skill.SUNDER) ? sundered(lots.reverse()) : lots.reverse();
    }

    private static CombatDice added(World world, Piece piece, Trait.Stage stage, Foes foes, CombatDice printed) {
        CombatDice dice = printed;
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Add add && add.roll() == stage) {
                for (int i = add.when().times(world, piece, foes); i > 0; i--) {
                    dice = dice.plus(add.dice());
                }
            }
        }
        return dice;
    }

    /** The extra die of Support or Cohesion, which the first of the units with one card throws. */
    private static CombatDice comrades(World world, Piece piece, List<Piece> fighters, Skill skill) {
        boolean earned = piece.knows(skill)
                && fighters.count(other -> other.profile().equals(piece.profile()))
                        >= world.box().basics().comrades()
                && firstAlike(piece, fighters).equals(piece.id());
        return earned ? world.box().basics().comradeDice() : CombatDice.NONE;
    }

    private static List<Lot> with(List<Lot> lots, World world, Piece piece, List<Piece> fighters, CombatDice dice) {
        if (dice.isEmpty()) {
            return lots;
        }
        boolean personal = piece.profile().traits().length > 0
                || Skills.has(world, piece, Skill.FEINT)
                || Skills.has(world, piece, Skill.DODGE);
        return lots.prepend(new Lot(
                piece.id(),
                personal
                        ? piece.id()
                        : firstAlike(
                                piece, fighters.filter(other -> other.keeper().equals(piece.keeper()))),
                dice));
    }

    private static UnitId firstAlike(Piece piece, List<Piece> fighters) {
        List<Piece> rest = fighters;
        while (!rest.head().profile().equals(piece.profile())) {
            rest = rest.tail();
        }
        return rest.head().id();
    }

    private static List<Lot> sundered(List<Lot> lots) {
        if (lots.isEmpty()) {
            return lots;
        }
        CombatDie colour = first(STOUTEST, lots.map(Lot::dice).reduce(CombatDice::plus));
        int index = lots.indexWhere(lot -> lot.dice().count(colour) > 0);
        return lots.update(
                        index,
                        lot -> new Lot(lot.thrower(), lot.owner(), lot.dice().plus(colour, -1)))
                .reject(lot -> lot.dice().isEmpty());
    }

    private static CombatDie first(List<CombatDie> order, CombatDice dice) {
        return order.find(colour -> dice.count(colour) > 0).get();
    }
}

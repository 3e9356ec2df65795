package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.DiceAdded;
import io.github.hasard.joan.battle.CombatEvent.DiceLost;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.internal.world.Foes;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** Works out the dice of each unit in a fight, and tells each way in which they differ from its card. */
final class DiceCount {

    /** The order in which a terrified attacker would keep a die. */
    private static final List<CombatDie> FIERCEST =
            List.of(CombatDie.RED, CombatDie.BLACK, CombatDie.WHITE, CombatDie.YELLOW);

    /** The order in which an attacker would take a defence die away. */
    private static final List<CombatDie> STOUTEST =
            List.of(CombatDie.BLACK, CombatDie.WHITE, CombatDie.RED, CombatDie.YELLOW);

    private DiceCount() {}

    static List<UnitDice> attack(World world, Fight fight, List<UnitId> cowed, Flow<World> flow) {
        Foes foes = Foes.of(fight.defenders());
        List<UnitDice> lots = List.empty();
        for (Piece piece : fight.attackers()) {
            CombatDice printed = fight.manner() == Fight.Manner.SHOT
                    ? piece.card().shot().get().dice()
                    : piece.card().attack();
            CombatDice dice = added(
                    world,
                    piece,
                    fight.stage(),
                    foes,
                    printed.plus(piece.history().attack()),
                    flow);
            if (cowed.contains(piece.id())) {
                dice = terrified(piece, dice, flow);
            }
            dice = dice.plus(comrades(world, piece, fight.attackers(), Skill.SUPPORT, flow));
            lots = with(lots, world, piece, fight.attackers(), dice);
        }
        return lots.reverse();
    }

    static List<UnitDice> defence(World world, Fight fight, Flow<World> flow) {
        Foes foes = Foes.of(fight.attackers());
        CombatDice shared =
                fight.isMelee() ? Stakes.dice(world, fight.defenders().head()) : CombatDice.NONE;
        List<UnitDice> lots = List.empty();
        for (Piece piece : fight.defenders()) {
            CombatDice dice = added(
                            world,
                            piece,
                            Trait.Stage.DEFENCE,
                            foes,
                            piece.card().defence(),
                            flow)
                    .plus(piece.history().defence())
                    .plus(comrades(world, piece, fight.defenders(), Skill.COHESION, flow))
                    .plus(told(piece, "stakes", shared, flow));
            shared = CombatDice.NONE;
            lots = with(lots, world, piece, fight.defenders(), dice);
        }
        return fight.anyAttackerHas(world, Skill.SUNDER) ? sundered(lots.reverse(), flow) : lots.reverse();
    }

    private static CombatDice added(
            World world, Piece piece, Trait.Stage stage, Foes foes, CombatDice printed, Flow<World> flow) {
        CombatDice dice = printed;
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Add add && add.roll() == stage) {
                CombatDice more = CombatDice.NONE;
                for (int i = add.when().times(world, piece, foes); i > 0; i--) {
                    more = more.plus(add.dice());
                }
                dice = dice.plus(told(piece, add.name(), more, flow));
            }
        }
        return dice;
    }

    private static CombatDice told(Piece piece, String cause, CombatDice more, Flow<World> flow) {
        if (!more.isEmpty()) {
            flow.emit(new DiceAdded(piece.id(), cause, more));
        }
        return more;
    }

    /** The one die that Terror leaves of several, and none of one. */
    private static CombatDice terrified(Piece piece, CombatDice dice, Flow<World> flow) {
        CombatDie best = first(FIERCEST, dice);
        boolean alone = dice.size() == 1;
        flow.emit(new DiceLost(piece.id(), "terror", alone ? dice : dice.plus(best, -1)));
        return alone ? CombatDice.NONE : CombatDice.of(best);
    }

    /** The extra die of Support or Cohesion, which the first of the units with one card throws. */
    private static CombatDice comrades(World world, Piece piece, List<Piece> fighters, Skill skill, Flow<World> flow) {
        boolean earned = piece.knows(skill)
                && fighters.count(other -> other.profile().equals(piece.profile()))
                        >= world.box().basics().comrades()
                && firstAlike(piece, fighters).equals(piece.id());
        return earned ? told(piece, Names.of(skill), world.box().basics().comradeDice(), flow) : CombatDice.NONE;
    }

    private static List<UnitDice> with(
            List<UnitDice> lots, World world, Piece piece, List<Piece> fighters, CombatDice dice) {
        if (dice.isEmpty()) {
            return lots;
        }

        return lots.prepend(new UnitDice(
                piece.id(),
                isPersonal(world, piece)
                        ? piece.id()
                        : firstAlike(
                                piece, fighters.filter(other -> other.keeper().equals(piece.keeper()))),
                dice));
    }

    /** The owner of a die as a sentence calls it: where units have pooled their dice, any of them may have thrown it. */
    static UnitId holder(World world, FightRoll fightRoll, ThrownDie cast) {
        Piece owner = fightRoll.fight().fighter(cast.unit(), fightRoll.defending());
        boolean pooled = fightRoll
                                .rollers()
                                .count(other -> other.profile().equals(owner.profile())
                                        && other.keeper().equals(owner.keeper()))
                        > 1
                && !isPersonal(world, owner);
        return pooled ? owner.titled("One of the " + owner.card().name()).id() : cast.unit();
    }

    /** Whether it matters that a die is this unit's, and not that of another with its card. */
    private static boolean isPersonal(World world, Piece piece) {
        return piece.profile().traits().length > 0
                || Skills.has(world, piece, Skill.FEINT)
                || Skills.has(world, piece, Skill.DODGE);
    }

    private static UnitId firstAlike(Piece piece, List<Piece> fighters) {
        List<Piece> rest = fighters;
        while (!rest.head().profile().equals(piece.profile())) {
            rest = rest.tail();
        }
        return rest.head().id();
    }

    private static List<UnitDice> sundered(List<UnitDice> lots, Flow<World> flow) {
        if (lots.isEmpty()) {
            return lots;
        }
        CombatDie colour = first(STOUTEST, lots.map(UnitDice::dice).reduce(CombatDice::plus));
        int index = lots.indexWhere(lot -> lot.dice().count(colour) > 0);
        flow.emit(new DiceLost(lots.get(index).thrower(), Names.of(Skill.SUNDER), CombatDice.of(colour)));
        return lots.update(
                        index,
                        lot -> new UnitDice(
                                lot.thrower(), lot.owner(), lot.dice().plus(colour, -1)))
                .reject(lot -> lot.dice().isEmpty());
    }

    private static CombatDie first(List<CombatDie> order, CombatDice dice) {
        return order.find(colour -> dice.count(colour) > 0).get();
    }
}

package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.DiceAdded;
import io.github.hasard.joan.battle.CombatEvent.DiceLost;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Foes;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.UnitHistory;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** Works out the dice of each unit in a fight, and tells each way in which they differ from its card. */
public final class DiceCount {
    /** Begins the title of a die's owner, where units with one card have pooled their dice. */
    public static final String ONE_OF = "One of the ";

    private static final String HOUSE_RULE = "house-rule";

    /** The order in which a terrified attacker would keep a die. */
    private static final List<CombatDie> FIERCEST =
            List.of(CombatDie.RED, CombatDie.BLACK, CombatDie.WHITE, CombatDie.YELLOW);

    /** The order in which an attacker would take a defence die away. */
    private static final List<CombatDie> STOUTEST =
            List.of(CombatDie.BLACK, CombatDie.WHITE, CombatDie.RED, CombatDie.YELLOW);

    private DiceCount() {}

    static List<UnitDice> attack(World world, Fight fight, List<UnitId> cowed, Flow<World> flow) {
        Foes foes = Foes.of(fight.defenders());
        List<UnitDice> handfuls = List.empty();
        for (Piece piece : Lists.each(fight.attackers())) {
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
            dice = byHouseRules(world, fight, piece, false, dice, flow);
            if (Lists.has(cowed, piece.id()) && !dice.isEmpty()) {
                dice = terrified(piece, dice, flow);
            }
            dice = dice.plus(comrades(world, piece, fight.attackers(), Skill.SUPPORT, flow));
            handfuls = with(handfuls, world, piece, fight.attackers(), dice);
        }
        return Lists.reverse(handfuls);
    }

    static List<UnitDice> defence(World world, Fight fight, Flow<World> flow) {
        Foes foes = Foes.of(fight.attackers());
        CombatDice shared =
                fight.isMelee() ? Stakes.dice(world, fight.defenders().head()) : CombatDice.NONE;
        List<UnitDice> handfuls = List.empty();
        for (Piece piece : Lists.each(fight.defenders())) {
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
            dice = byHouseRules(world, fight, piece, true, dice, flow);
            shared = CombatDice.NONE;
            handfuls = with(handfuls, world, piece, fight.defenders(), dice);
        }
        return fight.anyAttackerHas(world, Skill.SUNDER)
                ? sundered(Lists.reverse(handfuls), flow)
                : Lists.reverse(handfuls);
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

    /** The dice after house rules have added and taken away, colour by colour. */
    private static CombatDice byHouseRules(
            World world, Fight fight, Piece piece, boolean defending, CombatDice dice, Flow<World> flow) {
        if (!world.hears(Moments.CountingDice.class) || piece.id().index() < 0) {
            return dice;
        }
        CombatDice more = CombatDice.NONE;
        CombatDice lost = CombatDice.NONE;
        CombatDice kept = dice;
        List<String> givers = List.empty();
        List<String> takers = List.empty();
        for (CombatDie colour : CombatDie.values()) {
            var moment = new Moments.CountingDice(
                    piece.id(), defending, fight.manner() == Fight.Manner.SHOT, fight.target(), colour);
            int by = Math.max(
                    -dice.count(colour),
                    Math.min(
                            UnitHistory.MOST_BONUS_DICE - more.size(),
                            world.rulebook().hooks().sum(world, moment)));
            more = more.plus(colour, Math.max(0, by));
            lost = lost.plus(colour, Math.max(0, -by));
            kept = kept.plus(colour, Math.min(0, by));
            if (by > 0) {
                givers = givers.appendAll(world.rulebook().behind(world, moment, by));
            } else if (by < 0) {
                takers = takers.appendAll(world.rulebook().behind(world, moment, by));
            }
        }
        if (!lost.isEmpty()) {
            flow.emit(new DiceLost(piece.id(), cause(takers), lost));
        }
        return kept.plus(told(piece, cause(givers), more, flow));
    }

    private static String cause(List<String> rules) {
        return rules.distinct().singleOption().getOrElse(HOUSE_RULE);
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
                && Lists.count(fighters, other -> other.profile().equals(piece.profile()))
                        >= world.box().basics().comrades()
                && firstAlike(piece, fighters).equals(piece.id());
        return earned ? told(piece, Names.of(skill), world.box().basics().comradeDice(), flow) : CombatDice.NONE;
    }

    private static List<UnitDice> with(
            List<UnitDice> handfuls, World world, Piece piece, List<Piece> fighters, CombatDice dice) {
        if (dice.isEmpty()) {
            return handfuls;
        }

        return handfuls.prepend(new UnitDice(
                piece.id(), isPersonal(world, piece) ? piece.id() : firstOfItsPlayer(piece, fighters), dice));
    }

    /** The owner of a die as a sentence calls it: where units have pooled their dice, any of them may have thrown it. */
    static UnitId holder(World world, FightRoll fightRoll, ThrownDie die) {
        Piece owner = fightRoll.fight().fighter(die.unit(), fightRoll.defending());
        boolean pooled = Lists.count(
                                fightRoll.rollers(),
                                other -> other.profile().equals(owner.profile())
                                        && other.keeper().equals(owner.keeper()))
                        > 1
                && !isPersonal(world, owner);
        return pooled ? owner.titled(ONE_OF + owner.card().name()).id() : die.unit();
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

    private static UnitId firstOfItsPlayer(Piece piece, List<Piece> fighters) {
        List<Piece> rest = fighters;
        while (!rest.head().keeper().equals(piece.keeper())
                || !rest.head().profile().equals(piece.profile())) {
            rest = rest.tail();
        }
        return rest.head().id();
    }

    private static List<UnitDice> sundered(List<UnitDice> handfuls, Flow<World> flow) {
        if (handfuls.isEmpty()) {
            return handfuls;
        }
        CombatDice all = CombatDice.NONE;
        for (UnitDice handful : Lists.each(handfuls)) {
            all = all.plus(handful.dice());
        }
        CombatDie colour = first(STOUTEST, all);
        List<UnitDice> left = List.empty();
        boolean taken = false;
        for (UnitDice handful : Lists.each(handfuls)) {
            CombatDice dice = handful.dice();
            if (!taken && dice.count(colour) > 0) {
                flow.emit(new DiceLost(handful.thrower(), Names.of(Skill.SUNDER), CombatDice.of(colour)));
                dice = dice.plus(colour, -1);
                taken = true;
            }
            left = dice.isEmpty() ? left : left.prepend(new UnitDice(handful.thrower(), handful.owner(), dice));
        }
        return Lists.reverse(left);
    }

    private static CombatDie first(List<CombatDie> order, CombatDice dice) {
        return Lists.filter(order, colour -> dice.count(colour) > 0).head();
    }
}

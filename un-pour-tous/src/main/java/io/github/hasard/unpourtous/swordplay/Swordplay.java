package io.github.hasard.unpourtous.swordplay;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Distribution;
import io.github.hasard.unpourtous.internal.bot.Rehearsal;
import io.github.hasard.unpourtous.internal.rules.combat.Strokes;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Exact odds of one fighter against one, and advice on the secret split. */
public final class Swordplay {
    /** The most dice a side that advice is worked out for. */
    public static final int MOST_ADVISED = 12;

    private Swordplay() {}

    /** The unparried hits of two fighters who have split their dice. */
    public static Distribution<Hits> hits(Stance first, Stance second) {
        return unparried(first, second).zip(unparried(second, first), Hits::new);
    }

    private static Distribution<Integer> unparried(Stance striker, Stance foe) {
        return successes(striker.attacks(), striker.fighting())
                .zip(successes(foe.parries(), foe.fighting()), Strokes::unparried);
    }

    private static Distribution<Integer> successes(int dice, int fighting) {
        return Die.D6
                .times(dice)
                .count(face -> Strokes.succeeds(face, fighting))
                .distribution();
    }

    /**
     * How to split some dice so as to {@link Goal#WIN win the fight}, going by dice and Fighting alone.
     *
     * @throws IllegalArgumentException if either has more than {@link #MOST_ADVISED} dice
     */
    public static Advice advise(int dice, int fighting, int foeDice, int foeFighting) {
        Seq<Stance> own = stances(dice, fighting);
        Seq<Stance> foe = stances(foeDice, foeFighting);
        return MatrixGame.solve(
                own,
                foe,
                own.map(mine ->
                        foe.map(his -> hits(mine, his).mean(hits -> Integer.signum(hits.first() - hits.second())))));
    }

    private static Seq<Stance> stances(int dice, int fighting) {
        requireFew(dice);
        return Array.tabulate(dice + 1, parries -> new Stance(dice - parries, parries, fighting));
    }

    private static void requireFew(int dice) {
        if (dice < 0 || dice > MOST_ADVISED) {
            throw new IllegalArgumentException(
                    "Advice is for 0 to " + MOST_ADVISED + " dice a side, not " + dice + ".");
        }
    }

    /**
     * How a fighter who is in single combat should split his dice. The fight is played over every fall of the dice by
     * the game's own rules, so weapons, skills, armour and height all count. Each spends Faith against every wound and
     * no further Panache. One who has not yet chosen his weapons takes the first choice that the game would list.
     *
     * @return none unless he and one foe are alone in their fight
     * @throws IllegalArgumentException if there is no such fighter, either has more than {@link #MOST_ADVISED} dice,
     *     or one exchange can fall in too many ways to play out
     */
    public static Option<Advice> advise(Battlefield field, FighterId who, Goal goal) {
        Fighter fighter = field.fighter(who);
        if (field.fight(fighter).size() != 2) {
            return Option.none();
        }
        Fighter foe = field.foes(fighter).head();
        Rehearsal rehearsal = Rehearsal.of(field, who, foe.id());
        Seq<Fencing.Split> own = rehearsal.splits(who);
        Seq<Fencing.Split> his = rehearsal.splits(foe.id());
        return Option.some(MatrixGame.solve(
                own.map(split -> stance(split, fighter)),
                his.map(split -> stance(split, foe)),
                own.map(mine -> his.map(reply -> rehearsal
                        .endings(mine, reply)
                        .mean(ending -> gain(goal, ending, fighter, foe) - gain(goal, ending, foe, fighter))))));
    }

    /**
     * How one member should split his dice against another, when both are fresh and meet on level ground with no charge.
     *
     * @throws IllegalArgumentException if either has more than {@link #MOST_ADVISED} dice, or one exchange can fall
     *     in too many ways to play out
     */
    public static Advice advise(Rulebook rules, Member own, Member foe, Goal goal) {
        var nobody = new Band("none", "None", Array.empty(), Array.empty(), Array.empty());
        Table floor = Table.open("A fencing hall", Inches.of(10), Inches.of(10));
        Battlefield hall = Battlefield.of(
                rules, floor, Roster.of("A", nobody, own.withAbsence(0)), Roster.of("B", nobody, foe.withAbsence(0)));
        Battlefield engaged = hall.placing(hall.fighters().head(), Point.inches(4, 5))
                .placing(hall.fighters().last(), Point.inches(5, 5));
        return advise(engaged.withPhase(Phase.FIGHTING), new FighterId(Side.FIRST, 1), goal)
                .get();
    }

    private static Stance stance(Fencing.Split split, Fighter fighter) {
        requireFew(split.attacks() + split.parries());
        return new Stance(split.attacks(), split.parries(), fighter.profile().fighting());
    }

    private static int gain(Goal goal, Rehearsal.Ending ending, Fighter fighter, Fighter foe) {
        Fighter after = ending.field().fighter(foe.id());
        return switch (goal) {
            case WIN -> ending.winner().contains(fighter.side()) ? 1 : 0;
            case WOUND -> foe.wounds() - after.wounds();
            case FELL -> after.isAwake() ? 0 : 1;
        };
    }
}

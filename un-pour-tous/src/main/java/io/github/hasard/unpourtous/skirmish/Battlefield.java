package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/**
 * All that everyone can see of a game: the table, the fighters and the clock. Lengths are in hundredths of an inch, and
 * a distance between fighters is from base to base.
 *
 * <p>The withers set up a position for {@link Skirmish#from}. They check nothing themselves, but a query throws
 * {@link IllegalArgumentException} for a fighter who is not there, or if a side or its name is missing.
 */
@Value.Immutable
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public abstract class Battlefield {
    /** Bases no further apart than this are touching: whole coordinates seldom let circles meet exactly. */
    public static final int TOUCH = 5;

    /** A lying man is this many times lower than a standing one. */
    private static final int CROUCH = 4;

    Battlefield() {}

    /**
     * Two warbands drawn up in their zones, before deployment. Members who must miss the game are left out.
     *
     * @throws IllegalArgumentException if a side has nobody to field, or its zone has no room for it
     */
    public static Battlefield of(Rulebook rules, Table table, Roster first, Roster second) {
        Seq<Fighter> ours = muster(table, first, Side.FIRST, Array.empty());
        Seq<Fighter> theirs = muster(table, second, Side.SECOND, ours.map(Fighter::at));
        boolean namesakes = first.name().equals(second.name());
        return ImmutableBattlefield.builder()
                .rules(rules)
                .table(table)
                .warbands(Array.of(first.name() + (namesakes ? " (A)" : ""), second.name() + (namesakes ? " (B)" : "")))
                .stakes(Stakes.THE_FIELD)
                .crowd(Crowd.of(table, Array.ofAll(ours).appendAll(theirs)))
                .litter(table.litter())
                .turn(0)
                .phase(Phase.DEPLOYMENT)
                .drop(Side.FIRST)
                .build();
    }

    private static Seq<Fighter> muster(Table table, Roster roster, Side side, Seq<Point> taken) {
        Seq<Member> present = roster.members().filter(member -> member.absence() == 0);
        Seq<Point> spots = Ranks.of(table, side, present.size(), taken);
        if (present.isEmpty() || spots.size() < present.size()) {
            throw new IllegalArgumentException(
                    present.isEmpty()
                            ? roster.name() + " has nobody to field."
                            : "The zone of " + roster.name() + " has room for " + spots.size() + " fighters, not "
                                    + present.size() + ".");
        }
        return present.zipWithIndex((member, i) -> Fighter.of(
                new FighterId(side, i + 1),
                roster.band().skills().foldLeft(member, Member::knowing),
                spots.get(i),
                table.heightAt(spots.get(i))));
    }

    /** The rules in force. */
    public abstract Rulebook rules();

    /** The terrain. */
    public abstract Table table();

    /** The names of the first and second sides' warbands. */
    public abstract Seq<String> warbands();

    /** What ends the game. */
    public abstract Stakes stakes();

    /** Everyone who began the game, in play or not: the first side in order, then the second. */
    public final Array<Fighter> fighters() {
        return crowd().all();
    }

    abstract Crowd crowd();

    /** The index of the fighters is made for a table. */
    @Value.Check
    @SuppressWarnings("ReferenceEquality")
    Battlefield indexed() {
        Crowd fitted = crowd().on(table());
        return fitted == crowd() ? this : withCrowd(fitted);
    }

    /** What lies about to be picked up. */
    public abstract Seq<Litter> litter();

    /** The turn, from 1; 0 during deployment. */
    public abstract int turn();

    /** The part of the turn. */
    public abstract Phase phase();

    /** The side that has the Drop, and so acts first. */
    public abstract Side drop();

    /** What skills and house rules have counted in this game, by key. */
    @Value.Default
    public SortedMap<String, Integer> counters() {
        return TreeMap.empty();
    }

    /** A figure of the rules. */
    public final int figure(Figure figure) {
        return rules().get(figure);
    }

    /** The fighter with an id, if there is one. */
    public final Option<Fighter> find(FighterId id) {
        int index = indexOf(id);
        return index >= 0 && index < crowd().size() && crowd().get(index).id().equals(id)
                ? Option.some(crowd().get(index))
                : Option.none();
    }

    /**
     * The fighter with an id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public final Fighter fighter(FighterId id) {
        return crowd().get(placeOf(id));
    }

    private int placeOf(FighterId id) {
        int index = indexOf(id);
        if (index < 0 || index >= crowd().size() || crowd().get(index).side() != id.side()) {
            throw new IllegalArgumentException("There is no fighter " + id + ".");
        }
        return index;
    }

    private int indexOf(FighterId id) {
        return (id.side() == Side.FIRST ? 0 : crowd().size() - strength(Side.SECOND)) + id.number() - 1;
    }

    /** This field with a fighter in place of the one who has his id. */
    public final Battlefield with(Fighter changed) {
        return withCrowd(crowd().with(placeOf(changed.id()), changed));
    }

    /** This field with a change made to every fighter, in order. */
    public final Battlefield withEach(UnaryOperator<Fighter> change) {
        return withCrowd(crowd().map(change));
    }

    /** A side's fighters, in play or not, for a loop. */
    public final Iterable<Fighter> membersOf(Side side) {
        return crowd().of(side);
    }

    /** Everyone in play whose centre is within a distance of a point, in order, for a loop. The others cost no time. */
    public final Iterable<Fighter> near(Point at, int distance) {
        return crowd().near(null, at, distance);
    }

    /** Likewise, the other side's men whose bases are some distance from a fighter's or nearer. */
    public final Iterable<Fighter> enemiesWithin(int distance, Fighter fighter) {
        return crowd().near(
                        fighter.side().enemy(),
                        fighter.at(),
                        distance + table().scale().base());
    }

    /** This field with a fighter standing somewhere else, on whatever is there. */
    public final Battlefield placing(Fighter fighter, Point at) {
        return with(fighter.withAt(at).withElevation(table().heightAt(at)));
    }

    /** The name of a side's warband. */
    public final String warband(Side side) {
        if (side.ordinal() >= warbands().size()) {
            throw new IllegalArgumentException("A field needs the names of two warbands.");
        }
        return warbands().get(side.ordinal());
    }

    /** How many fighters a side began with. */
    public final int strength(Side side) {
        int second = crowd().lastNumber();
        if (second < 1 || second >= crowd().size()) {
            throw new IllegalArgumentException(
                    "A field needs the fighters of both sides, in order: A1, A2... B1, B2...");
        }
        return side == Side.FIRST ? crowd().size() - second : second;
    }

    /** How many of a side's fighters are out of action or have left the table. */
    public final int losses(Side side) {
        int losses = 0;
        for (Fighter fighter : membersOf(side)) {
            losses += fighter.isInPlay() ? 0 : 1;
        }
        return losses;
    }

    /** A side's fighters who are still on the table. */
    public final Seq<Fighter> inPlay(Side side) {
        return Loops.those(membersOf(side), Fighter::isInPlay);
    }

    /** A side's leader, while he is on the table. */
    public final Option<Fighter> leader(Side side) {
        for (Fighter fighter : membersOf(side)) {
            if (fighter.isInPlay() && fighter.member().leads()) {
                return Option.some(fighter);
            }
        }
        return Option.none();
    }

    /** The distance between two bases, as seen from above. */
    public final int gap(Fighter one, Fighter other) {
        return one.at().distanceTo(other.at()) - table().scale().base();
    }

    /** Whether two bases are some distance apart or nearer. */
    public final boolean isWithin(int distance, Fighter one, Fighter other) {
        return one.at().isWithin(distance + table().scale().base(), other.at());
    }

    /** Whether two fighters are enemies in play who may fight each other: no duel keeps them apart. */
    public final boolean areOpposed(Fighter one, Fighter other) {
        if (one.side() == other.side() || !one.isInPlay() || !other.isInPlay()) {
            return false;
        }
        return one.duel().isDefined()
                ? one.duel().get().saluted() && one.duel().get().opponent().equals(other.id())
                : !one.isApart() && !other.isApart();
    }

    /** Whether two fighters are fighting: they are opposed, their bases touch, and neither stands far above the other. */
    public final boolean areEngaged(Fighter one, Fighter other) {
        return one.side() != other.side()
                && isWithin(TOUCH, one, other)
                && Math.abs(one.elevation() - other.elevation())
                        <= table().scale().stature()
                && areOpposed(one, other);
    }

    /** Whether a fighter is in a fight. */
    public final boolean isEngaged(Fighter fighter) {
        return !crowd().isClear(fighter) && hasFoe(fighter, false);
    }

    /** Whether a fighter is held by a foe who is in his senses. One who only stands over a senseless man is free to act. */
    public final boolean isPinned(Fighter fighter) {
        return !crowd().isClear(fighter) && hasFoe(fighter, true);
    }

    private boolean hasFoe(Fighter fighter, boolean awake) {
        for (Fighter other : enemiesWithin(TOUCH, fighter)) {
            if (areEngaged(fighter, other) && (!awake || other.isAwake())) {
                return true;
            }
        }
        return false;
    }

    /** The enemies that a fighter is fighting. */
    public final Seq<Fighter> foes(Fighter fighter) {
        Array<Fighter> foes = Array.empty();
        for (Fighter other : enemiesWithin(TOUCH, fighter)) {
            foes = areEngaged(fighter, other) ? foes.append(other) : foes;
        }
        return foes;
    }

    /** Everyone in one fight with a fighter, himself included, in the order of {@link #fighters}. */
    public final Seq<Fighter> fight(Fighter fighter) {
        var found = new ArrayList<Fighter>();
        found.add(fighter);
        for (int i = 0; i < found.size(); i++) {
            for (Fighter other : enemiesWithin(TOUCH, found.get(i))) {
                if (areEngaged(found.get(i), other) && !found.contains(other)) {
                    found.add(other);
                }
            }
        }
        found.sort(Comparator.comparingInt(member -> indexOf(member.id())));
        return Array.ofAll(found);
    }

    /** Whether enemies must keep out of a fighter's control zone: he is on his feet, and free to use it. */
    public final boolean holdsGround(Fighter fighter) {
        return fighter.isStanding() && !fighter.isApart() && !isPinned(fighter);
    }

    /** The nearest enemy whom a fighter may attack. */
    public final Option<Fighter> nearestEnemy(Fighter fighter) {
        Fighter nearest = null;
        long best = Long.MAX_VALUE;
        for (Fighter other : membersOf(fighter.side().enemy())) {
            if (fighter.at().squareTo(other.at()) < best && areOpposed(fighter, other)) {
                best = fighter.at().squareTo(other.at());
                nearest = other;
            }
        }
        return Option.of(nearest);
    }

    /** The height of a fighter's eyes above the table. */
    public final int eyeLevel(Fighter fighter) {
        return fighter.elevation() + table().scale().stature() / (fighter.is(Status.LYING) ? CROUCH : 1);
    }

    /** Whether two fighters can see each other. Terrain blocks sight; other fighters only get in the way of shots. */
    public final boolean sees(Fighter one, Fighter other) {
        return table().sees(one.at(), eyeLevel(one), other.at(), eyeLevel(other));
    }

    /** Whether a fighter can single an enemy out, to shoot, charge or address him: he sees him, and Stealth does not hide him. */
    public final boolean picksOut(Fighter fighter, Fighter enemy) {
        int hiddenBeyond = Inches.of(Skills.gets(this, enemy, Moment.BEING_PICKED_OUT, fighter));
        return (hiddenBeyond == 0 || isWithin(hiddenBeyond, fighter, enemy)) && sees(fighter, enemy);
    }

    @Override
    public final int hashCode() {
        // The rest seldom differs between fields that meet in one hash table.
        return ((crowd().hashCode() * 31 + turn()) * 31 + phase().ordinal()) * 31
                + litter().length()
                + (counters().isEmpty() ? 0 : counters().hashCode());
    }

    public abstract Battlefield withRules(Rulebook rules);

    public abstract Battlefield withTable(Table table);

    public abstract Battlefield withWarbands(Seq<String> warbands);

    public abstract Battlefield withStakes(Stakes stakes);

    public final Battlefield withFighters(Array<Fighter> fighters) {
        return withCrowd(Crowd.of(table(), fighters));
    }

    abstract Battlefield withCrowd(Crowd crowd);

    public abstract Battlefield withLitter(Seq<Litter> litter);

    public abstract Battlefield withTurn(int turn);

    public abstract Battlefield withPhase(Phase phase);

    public abstract Battlefield withDrop(Side drop);

    public abstract Battlefield withCounters(SortedMap<String, Integer> counters);
}

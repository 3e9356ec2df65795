package io.github.hasard.unpourtous.internal.rules.combat;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.Generators;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.internal.bot.Rehearsal;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Fights and shots between any two men, played by the game over given dice or over every fall of them. */
class OddsPropertiesTest {
    /** The base game's wound chart for Grit less Strength from -2 to 4. */
    private static final int[] TO_WOUND = {3, 4, 4, 5, 5, 6, 6};

    @Provide
    Arbitrary<Member> men() {
        return Generators.men();
    }

    /** Men with few enough dice for every fall of them to be played quickly. */
    @Provide
    Arbitrary<Member> simpleMen() {
        return men().map(man -> with(man, Characteristic.ATTACKS, 1)
                .withWeapons(man.weapons().take(1))
                .withSkills(man.skills().reject(skill -> skill.key().equals("botte-gasconne"))));
    }

    @Provide
    Arbitrary<List<Integer>> faces() {
        return Arbitraries.integers().between(1, 6).list().ofMinSize(1).ofMaxSize(5);
    }

    /** The hits of a man who only attacks on one who only parries. Each has a rapier alone, and no skill that gives dice. */
    private static int hits(Member striker, Seq<Integer> attacks, Member foe, Seq<Integer> parries) {
        BiFunction<Member, Integer, Member> throwing =
                (man, dice) -> with(with(man, Characteristic.ATTACKS, dice), Characteristic.PANACHE, 0)
                        .withWeapons(man("rapier").weapons())
                        .withSkills(man.skills().reject(skill -> skill.key().matches("botte-(gasconne|florentine)")));
        return contact(throwing.apply(striker, attacks.size()), throwing.apply(foe, parries.size()))
                .fight(
                        "split B1 attack " + attacks.size() + " parry 0",
                        "split A1 attack 0 parry " + parries.size(),
                        attacks.mkString(" "),
                        parries.mkString(" "))
                .events(FightEvent.Decided.class)
                .get(0)
                .firstHits();
    }

    @Property(seed = "1", tries = 60)
    void anotherParryStopsOneHitIfItSucceedsAndNeverLetsMoreThrough(
            @ForAll("men") Member striker,
            @ForAll("faces") List<Integer> attacks,
            @ForAll("men") Member foe,
            @ForAll("faces") List<Integer> parries,
            @ForAll @IntRange(min = 1, max = 6) int another) {
        int before = hits(striker, Array.ofAll(attacks), foe, Array.ofAll(parries));
        int after =
                hits(striker, Array.ofAll(attacks), foe, Array.ofAll(parries).append(another));
        assertThat(after).isEqualTo(another >= foe.profile().fighting() ? Math.max(0, before - 1) : before);
    }

    @Property(seed = "2", tries = 15)
    void swappingTheSidesMirrorsTheOdds(@ForAll("simpleMen") Member one, @ForAll("simpleMen") Member other) {
        assertThat(odds(exchange(one, other, Side.FIRST))).isEqualTo(odds(exchange(other, one, Side.SECOND)));
    }

    /** Who wins and what is left of both, as one side sees it, when they attack with all that they can. */
    private static Distribution<String> exchange(Member first, Member second, Side own) {
        var rehearsal = Rehearsal.of(
                contact(first, second).position(Phase.FIGHTING), FighterId.parse("A1"), FighterId.parse("B1"));
        return rehearsal
                .endings(
                        rehearsal.splits(rehearsal.one()).head(),
                        rehearsal.splits(rehearsal.other()).head())
                .map(ending -> ending.winner().map(own::equals)
                        + Array.of(own, own.enemy())
                                .map(side -> ending.field().fighter(new FighterId(side, 1)))
                                .map(man -> List.of(man.wounds(), man.faith(), man.statuses(), man.gear()))
                                .mkString());
    }

    private static Map<String, Fraction> odds(Distribution<String> endings) {
        return endings.outcomes().toJavaMap(ending -> Tuple.of(ending, endings.probability(ending)));
    }

    /** Hit, pass the cover, pass any Repartee, wound, and not be dodged, with a critical hit as a second wound to dodge. */
    @Property(seed = "3", tries = 40)
    void anArrowWoundsAsOftenAsItsRollsMultiplyOut(
            @ForAll("men") Member archer, @ForAll("men") Member target, @ForAll @IntRange(min = 2, max = 6) int cover) {
        Member shooter =
                with(archer, Characteristic.PANACHE, 0).withWeapons(man("bow").weapons());
        Member victim = with(with(target, Characteristic.FAITH, 0), Characteristic.PANACHE, 0);
        Fraction nerve = Fraction.of(
                Array.rangeClosed(1, 6)
                        .crossProduct()
                        .count(dice -> dice._1 + dice._2 + shooter.profile().pluck() >= 10),
                36);
        nerve = has(shooter, "true-grit")
                ? Fraction.ONE.minus(Fraction.ONE.minus(nerve).times(Fraction.ONE.minus(nerve)))
                : nerve;
        int grit = victim.profile().grit()
                + victim.armour().count(piece -> piece.key().equals("breastplate"));
        Fraction wound = atLeast(TO_WOUND[grit - 3 + 2] - (has(shooter, "deadeyed") ? 1 : 0));
        Fraction critical = Fraction.of(1, 36);
        Fraction expected = atLeast(shooter.profile().shooting() - (has(shooter, "sharpshooter") ? 1 : 0))
                .times(atLeast(cover))
                .times(has(victim, "repartee") ? nerve : Fraction.ONE)
                .times(
                        has(victim, "dodge")
                                ? wound.minus(critical)
                                        .times(Fraction.of(5, 6))
                                        .plus(critical.times(Fraction.of(35, 36)))
                                : wound);

        Scene scene = apart(shooter, 5, victim)
                .on(feature(Terrain.OBSTACLE, "14,8", "15,12", 75).withCover(cover))
                .under(Ruling.DIVE_FOR_COVER, false)
                .shoot("select A1", "shoot B1 bow");
        Distribution<SkirmishState> ways = Distribution.certain(scene.state());
        while (!ways.outcomes().forAll(GAME::isSettled)) {
            ways = ways.flatMap(way -> GAME.isSettled(way)
                    ? Distribution.certain(way)
                    : ((Turn.Chance) GAME.turn(way))
                            .odds()
                            .map(roll -> GAME.play(way, roll).get().state()));
        }
        assertThat(ways.probabilityOf(end -> end.field().fighters().last().wounds()
                        < victim.profile().wounds()))
                .isEqualTo(expected);
    }

    private static boolean has(Member member, String skill) {
        return member.skills().exists(known -> known.key().equals(skill));
    }

    private static Fraction atLeast(int roll) {
        return Fraction.of(7 - roll, 6);
    }
}

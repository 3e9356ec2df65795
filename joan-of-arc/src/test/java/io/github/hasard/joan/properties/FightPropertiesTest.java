package io.github.hasard.joan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.github.hasard.joan.Exactly;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.battle.CombatEvent;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What holds of the exact odds of any melee, as the code that plays it gives them. Nobody rerolls. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, tries = 20)
class FightPropertiesTest {

    /** The Kills, the wounds, and all the hits. */
    private static final List<ToIntFunction<Hits>> MEASURES = List.of(
            Hits::kills,
            hits -> hits.kills() + hits.disrupts(),
            hits -> hits.kills() + hits.disrupts() + hits.pushes());

    record Melee(CombatDice attack, CombatDice defence, Terrain ground, int terror) {

        Distribution<Hits> landed() {
            Scene scene = Scene.row("plain", Names.of(ground))
                    .withBox("{'cards': {'dummy': {'attack': '%s'}, 'post': {'defence': '%s', 'terror': %d}}}"
                            .formatted(attack, defence, terror))
                    .french("dummy@a")
                    .english("post@b")
                    .activate("dummy");
            var declared = scene.position()
                    .parse("attack dummy b")
                    .flatMap(scene.position()::play)
                    .get();
            return Exactly.first(
                    declared.state(),
                    event -> event instanceof CombatEvent.Compared compared
                            ? Option.some(compared.landed())
                            : Option.none());
        }
    }

    @Provide
    Arbitrary<Melee> melees() {
        return Combinators.combine(
                        Cards.dice(1, 2), Cards.dice(0, 2), Arbitraries.of(Terrain.class), Arbitraries.of(0, 1))
                .as(Melee::new);
    }

    private static void isNoMoreHarmful(Melee milder, Melee harsher) {
        Distribution<Hits> fewer = milder.landed();
        Distribution<Hits> more = harsher.landed();
        for (ToIntFunction<Hits> measure : MEASURES) {
            for (int least : List.of(1, 2, 3)) {
                assertThat(fewer.probabilityOf(hits -> measure.applyAsInt(hits) >= least))
                        .isLessThanOrEqualTo(more.probabilityOf(hits -> measure.applyAsInt(hits) >= least));
            }
        }
    }

    @Property(seed = "1", tries = 200)
    void anotherShieldCancelsTheWorstHitAndLetsNoneThrough(
            @ForAll @IntRange(max = 4) int kills,
            @ForAll @IntRange(max = 4) int disrupts,
            @ForAll @IntRange(max = 4) int pushes,
            @ForAll @IntRange(max = 12) int shields) {
        List<Face> worstFirst = List.fill(kills, Face.KILL)
                .appendAll(List.fill(disrupts, Face.DISRUPT))
                .appendAll(List.fill(pushes, Face.PUSH));
        assertThat(new Hits(kills, disrupts, pushes).lessShields(shields))
                .isEqualTo(worstFirst.drop(shields).foldLeft(Hits.NONE, Hits::plus));
    }

    @Property(seed = "2")
    void anotherDefenceDieNeverLetsMoreThrough(@ForAll("melees") Melee melee, @ForAll CombatDie die) {
        isNoMoreHarmful(new Melee(melee.attack(), melee.defence().plus(die, 1), melee.ground(), melee.terror()), melee);
    }

    @Property(seed = "3")
    void terrorNeverHelpsTheAttacker(@ForAll("melees") Melee melee) {
        isNoMoreHarmful(new Melee(melee.attack(), melee.defence(), melee.ground(), melee.terror() + 1), melee);
    }

    @Property(seed = "4")
    void noGroundIsWorseToDefendThanAMarsh(@ForAll("melees") Melee melee) {
        isNoMoreHarmful(melee, new Melee(melee.attack(), melee.defence(), Terrain.MARSH, melee.terror()));
    }

    @Property(seed = "5", tries = 50)
    void aHandfulReadsBackAsItIsWritten(@ForAll("handfuls") CombatDice dice) {
        assertThat(CombatDice.parse(dice.toString())).isEqualTo(dice);
    }

    @Provide
    Arbitrary<CombatDice> handfuls() {
        return Cards.dice(0, CombatDice.MOST);
    }
}

package io.github.hasard.unpourtous.skirmish;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelTest {
    private static Member gentleman(String... more) {
        return with(hero(0, 0, more), Characteristic.WOUNDS, 2).carrying(RULES.weapon("rapier"));
    }

    private static Scene called(Member duellist, Member target, String terms) {
        return apart(duellist, 9, target).withReserves().move("call-out A1 B1 " + terms);
    }

    /** The duellists have closed, and each throws one attack of 4. */
    private static Scene exchange(Member target, String terms, String accepted) {
        return called(gentleman("duelist"), target, terms)
                .play("accept " + accepted)
                .idleUntil("Split")
                .play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "4");
    }

    @Test
    void aDuelistCallsOutOnlyHeroesWhoCarryARapier() {
        Scene scene = apart(gentleman("duelist"), 9, gentleman())
                .b(man("rapier"), "20,20")
                .b(hero(0, 0, "cutlass"), "20,25")
                .move();
        assertThat(scene.moves()).containsExactly("call-out A1 B1 first-blood", "call-out A1 B1 death", "pass");
        assertThat(apart(gentleman(), 9, gentleman()).move().moves()).containsExactly("select A1", "done");
    }

    @Test
    void refusingTakesAPluckTest() {
        assertThat(called(gentleman("duelist"), gentleman(), "death")
                        .play("refuse", "3 4")
                        .fighter("B1")
                        .duel())
                .isEmpty();
        assertThat(called(gentleman("duelist"), gentleman(), "death")
                        .play("refuse", "3 3")
                        .fighter("B1")
                        .duel()
                        .get()
                        .terms())
                .isEqualTo(Terms.FIRST_BLOOD);
    }

    @Test
    void theDuellistsHaltUnderFiveInchesApartAndSalute() {
        Scene scene = called(gentleman("duelist"), gentleman(), "first-blood").play("accept first-blood");
        assertThat(scene.state().field().gap(scene.fighter("A1"), scene.fighter("B1")))
                .isBetween(450, 499);
        assertThat(scene.events(FightEvent.Saluted.class)).hasSize(1);
    }

    @Test
    void aDuelIsFoughtWithRapierOrRapierAndDaggerAndNoChargeBonus() {
        Scene scene = called(
                gentleman("duelist", "halberd", "pistol", "fearless-swordsman"),
                gentleman("dagger", "club", "fearsome-reputation"),
                "death");
        scene.play("accept death").idleUntil("Split");
        assertThat(scene.events(FightEvent.Readied.class))
                .map(FightEvent.Readied::weapons)
                .containsExactly("rapier", "rapier and dagger");
        assertThat(scene.dice("A1")).isEqualTo(1);
    }

    @Test
    void nobodyElseMayTouchChargeOrShootADuellist() {
        Scene scene = apart(gentleman("duelist"), 4, gentleman())
                .a(man("bow"), "15,14")
                .move("call-out A1 B1 death", "accept death", "select A2");
        assertThat(scene.verdict("charge B1")).isEqualTo("no-target");
        assertThat(scene.verdict("move 15,11")).isEqualTo("contact");
        assertThat(scene.play("pass").asked()).contains("the Drop");
    }

    @Test
    void firstBloodEndsADuelAndTheLoserLeavesTheTable() {
        Scene scene = exchange(gentleman(), "death", "first-blood").play("4", "1");
        assertThat(scene.fighter("A1").duelsWon()).isEqualTo(1);
        assertThat(scene.is("B1", Status.LEAVING)).isTrue();
        scene.play("6 1").idleUntil("the Drop").play("6 1");
        assertThat(scene.is("B1", Status.DEPARTED)).isTrue();
        assertThat(scene.state().field().losses(Side.SECOND)).isEqualTo(1);
    }

    @Test
    void aDuelToTheDeathGoesOnAfterAWound() {
        Scene scene = exchange(gentleman(), "death", "death").play("4", "1");
        assertThat(scene.fighter("B1").duel()).isNotEmpty();
        scene.idleUntil("Split").play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "1", "4");
        assertThat(scene.is("B1", Status.OUT_OF_ACTION)).isTrue();
        assertThat(scene.fighter("A1").duelsWon()).isEqualTo(1);
    }

    @Test
    void twoWoundsAtOnceDrawADuelToFirstBlood() {
        Scene scene = exchange(gentleman(), "first-blood", "first-blood").play("4", "4");
        assertThat(scene.events(FightEvent.DuelDrawn.class)).hasSize(1);
        assertThat(scene.fighter("A1").duelsWon() + scene.fighter("B1").duelsWon())
                .isZero();
    }

    @Test
    void aLeaderWhoLosesADuelTestsAtOnceForHisWarband() {
        assertThat(exchange(gentleman("leader"), "first-blood", "first-blood")
                        .play("4", "1", "3 3")
                        .result()
                        .ending())
                .isEqualTo("rout");
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-blood", "death"})
    void aDuelIsAGameOfItsOwn(String terms) {
        Skirmish game = UnPourTous.duel()
                .withOption("terms", terms)
                .withOption("first-hero", "Vic")
                .withOption("second", "soldiers");
        assertThat(game.start()
                        .field()
                        .fighters()
                        .map(fighter -> fighter.member().name()))
                .containsExactly("Vic", "La Rocque");
        var endings = Array.range(0, 20)
                .map(seed -> Match.start(game, Seed.of(seed))
                        .playOut(Bots.heuristic(game))
                        .result()
                        .ending());
        assertThat(endings).contains(terms).isSubsetOf(terms, "draw");
    }
}

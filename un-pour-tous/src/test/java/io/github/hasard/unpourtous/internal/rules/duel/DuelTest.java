package io.github.hasard.unpourtous.internal.rules.duel;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @Tag("whole-games")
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

    @Test
    void nobodyIsCalledOutWhoIsFightingLyingUnseenOrOutOfReach() {
        Supplier<Scene> scene = () -> apart(gentleman("duelist"), 9, gentleman());
        assertThat(scene.get().a(man(), "21,10").move().moves("call-out")).isEmpty();
        assertThat(scene.get().where("B1", Status.LYING).move().moves("call-out"))
                .isEmpty();
        assertThat(scene.get()
                        .on(feature(Terrain.WALL, "14,9", "15,11", 300))
                        .move()
                        .moves("call-out"))
                .isEmpty();
        assertThat(scene.get()
                        .on(feature(Terrain.OBSTACLE, "14,0", "15,40", 75))
                        .move()
                        .moves("call-out"))
                .isEmpty();
    }

    @Test
    void theSecondSideMayCallOutTooAndNobodyNeed() {
        Scene scene = apart(gentleman("duelist"), 9, gentleman("duelist")).move("pass");
        assertThat(scene.moves()).contains("call-out B1 A1 death");
        assertThat(scene.play("pass").moves()).containsExactly("select A1", "done");
    }

    @Test
    void aCallToFirstBloodCannotBeAnsweredToTheDeath() {
        assertThat(called(gentleman("duelist"), gentleman(), "first-blood").moves())
                .containsExactly("accept first-blood", "refuse");
    }

    /** Of a gap of 9, each walks about 2 to the salute, and the next turn they meet in the middle. */
    @Test
    void theDuellistsShareTheWalkAndMeetTheTurnAfterTheSalute() {
        Scene scene = called(gentleman("duelist"), gentleman(), "death").play("accept death");
        assertThat(scene.fighter("A1").at().x()).isBetween(1200, 1230);
        assertThat(scene.fighter("B1").at().x()).isBetween(1770, 1810);
        scene.idleUntil("Split");
        assertThat(scene.state().field().turn()).isEqualTo(2);
        assertThat(scene.fighter("A1").at().x()).isBetween(1440, 1470);
    }

    @Test
    void duellistsFiveInchesApartStillHaveAStepToTake() {
        Scene scene =
                apart(gentleman("duelist"), 5, gentleman()).withReserves().move("call-out A1 B1 death", "accept death");
        assertThat(scene.state().field().gap(scene.fighter("A1"), scene.fighter("B1")))
                .isBetween(450, 499);
    }

    @Test
    void duellistsFarApartWalkForSeveralTurnsBeforeTheySalute() {
        Scene scene = apart(gentleman("duelist"), 25, gentleman())
                .withReserves()
                .move("call-out A1 B1 death", "accept death");
        assertThat(scene.state().field().gap(scene.fighter("A1"), scene.fighter("B1")))
                .isEqualTo(2500 - 2 * 600);
        assertThat(scene.events(FightEvent.Saluted.class)).isEmpty();
    }

    private static Scene bound(Scene scene) {
        return scene.where("A1", man -> man.withDuel(Option.some(new Duel(FighterId.parse("B1"), Terms.DEATH, true))))
                .where("B1", man -> man.withDuel(Option.some(new Duel(FighterId.parse("A1"), Terms.DEATH, true))));
    }

    @Test
    void aDuelIsOffWhenTheTwoCannotReachEachOther() {
        Scene scene = bound(apart(gentleman(), 1, gentleman()).on(feature(Terrain.OBSTACLE, "10.5,0", "11.5,40", 75)))
                .move();
        assertThat(scene.told()).containsExactly("Man (A1) and Man (B1) cannot reach each other: the duel is off.");
        assertThat(scene.fighter("B1").duel()).isEmpty();
    }

    @Test
    void aDuellistOnTheGroundRisesBeforeHeCloses() {
        Scene scene = bound(apart(gentleman(), 2, gentleman()))
                .where("A1", Status.LYING)
                .move();
        assertThat(scene.told()).startsWith("Man (A1) gets to his feet.");
        assertThat(scene.fighter("B1").at()).isEqualTo(at("13,10"));
        assertThat(scene.isEngaged("A1")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"'4,20','0.5,20'", "'36,20','39.5,20'", "'20,4','20,0.5'", "'20,36','20,39.5'"})
    void aBeatenManLeavesByTheNearestEdge(String from, String exit) {
        Scene scene = new Scene()
                .a(man(), "20,20")
                .b(man(), from)
                .withReserves()
                .where("B1", Status.LEAVING)
                .move();
        assertThat(scene.told()).containsExactly("Man (B1) moves to " + exit + ".", "Man (B1) leaves the field.");
    }

    @Test
    void aBeatenManOnTheGroundRisesAndHasHalfAMoveLeftToLeave() {
        Scene scene = new Scene()
                .a(man(), "20,20")
                .b(man(), "4,20")
                .withReserves()
                .where("B1", Status.LEAVING)
                .where("B1", Status.LYING)
                .move();
        assertThat(scene.told()).containsExactly("Man (B1) gets to his feet.", "Man (B1) moves to 1,20.");
    }

    @Test
    void aSideWhoseLastManIsLeavingHasLost() {
        Scene scene =
                apart(gentleman("duelist"), 4, gentleman()).move("call-out A1 B1 first-blood", "accept first-blood");
        scene.idleUntil("Split").play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "1", "4");
        assertThat(scene.result().winners()).containsExactly("first");
    }

    @Test
    void aDuelOfItsOwnHasNoDropAndEndsWithItsVerdict() {
        Function<List<String>, Result> ending = rolls -> {
            Scene scene = bound(contact(hero(0, 0, "rapier"), hero(0, 0, "rapier")))
                    .forHonour()
                    .start(Phase.THE_DROP);
            return scene.play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "4")
                    .play(rolls.toArray(String[]::new))
                    .result();
        };
        assertThat(ending.apply(List.of("1", "4")).summary())
                .isEqualTo("Man (B1) beats Man (A1) on turn 1, in a duel to the death.");
        assertThat(ending.apply(List.of("1", "4")).winners()).containsExactly("second");
        assertThat(ending.apply(List.of("4", "4")).summary())
                .isEqualTo("Honour is even between Man (A1) and Man (B1).");
    }

    @Test
    void aDuelOfItsOwnTakesTheFirstHeroWhoIsFit() {
        Roster guards = RULES.roster("guards").withGames(1);
        Skirmish game =
                UnPourTous.duel().between(guards.updated(guards.leader().get().withAbsence(1)), guards);
        assertThat(game.start()
                        .field()
                        .fighters()
                        .map(fighter -> fighter.member().name()))
                .containsExactly("Brissac", "Valcourt");
    }
}

package io.github.hasard.unpourtous.internal.rules.combat;

import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManoeuvreTest {
    /** A1 lands one hit that fails to wound, and has won. */
    private static Scene won(Scene scene) {
        return scene.fight("split B1 attack 1 parry 0", "split A1 attack 0 parry 1", "4", "1", "1");
    }

    private static Scene pair() {
        return contact(man("rapier"), man("rapier"));
    }

    @Test
    void theWinnerIsOfferedAPushASwapAStepOrNothing() {
        Scene scene = won(pair());
        assertThat(scene.moves()).containsExactly("push A1 B1 12,10", "swap A1 B1", "step-away A1 9,10", "pass");
        assertThat(scene.play("pass").fighter("B1").at()).isEqualTo(at("11,10"));
    }

    @Test
    void itIsTheWinnersSeatThatChooses() {
        Scene scene = pair().fight("split B1 attack 0 parry 1", "split A1 attack 1 parry 0", "1", "4", "1");
        assertThat(scene.view().seat().name()).isEqualTo("second");
    }

    /** An inch at 60 degrees ends at 11.5,10.87 or at 9.5,10.87. */
    @Test
    void aSlantedPushOrStepIsAlsoOfferedWhenItWouldOpenAFreeCharge() {
        assertThat(won(pair().a(man(), "11.5,12.7")).moves("push")).hasSize(2);
        assertThat(won(pair().b(man(), "9.5,12.7")).moves("step-away")).hasSize(2);
    }

    @Test
    void noSlantIsOfferedTowardsAManWhoCouldNotCharge() {
        assertThat(won(pair().a(man(), "11.5,13")).moves("push")).hasSize(1);
        assertThat(won(pair().b(man(), "11.5,12.7")).moves("push")).hasSize(1);
    }

    @Test
    void aSlantedPushIsAlsoOfferedWhenItWouldSendHimOverAnEdge() {
        Scene scene = won(pair().on(feature(Terrain.PLATFORM, "5,5", "20,10.7", 200)));
        assertThat(scene.moves("push")).map(scene::explain).containsExactly("Man", "Man, over the edge");
    }

    @Test
    void aPushKeepsToTheTableAndClearOfOtherMenAndOfWalls() {
        assertThat(won(new Scene().a(man(), "38,10").b(man(), "39,10")).verdict("push A1 B1 40,10"))
                .isEqualTo("off-the-table");
        assertThat(won(pair().b(man(), "12.9,10")).verdict("push A1 B1 12,10")).isEqualTo("base-in-the-way");
        assertThat(won(pair().a(man(), "13,10")).verdict("push A1 B1 12,10")).isEqualTo("contact");
        assertThat(won(pair().on(feature(Terrain.WALL, "12,5", "13,15", 300))).verdict("push A1 B1 12,10"))
                .isEqualTo("terrain");
        assertThat(won(pair().b(man(), "20,20")).verdict("push A1 B2 12,10")).isEqualTo("no-such-manoeuvre");
    }

    @Test
    void aStepMayBeShortButMustBeAwayAndNeverOverAnEdge() {
        Scene scene = won(pair().on(feature(Terrain.PLATFORM, "9.4,5", "20,15", 200)));
        assertThat(scene.verdict("step-away A1 9.5,10")).isEqualTo("legal");
        assertThat(scene.verdict("step-away A1 10,10")).isEqualTo("not-away");
        assertThat(scene.verdict("step-away A1 9,10")).isEqualTo("terrain");
    }

    @Test
    void aWinnerMayStepAwayFromTheManThatHeHasFelled() {
        Scene scene =
                pair().withReserves().fight("split B1 attack 1 parry 0", "split A1 attack 0 parry 1", "4", "1", "4");
        assertThat(scene.moves()).containsExactly("step-away A1 9,10", "pass");
    }

    @Test
    void aWinnerStepsAwayFromBothHisFoesAtOnce() {
        Scene scene =
                new Scene().a(man("rapier"), "10,10").b(man(), "10.8,10.6").b(man(), "10.8,9.4");
        scene.fight(
                "split B1 attack 1 parry 0",
                "split A1 attack 0 parry 1",
                "split A1 attack 0 parry 1",
                "4",
                "1",
                "1",
                "1");
        assertThat(scene.moves("step-away")).containsExactly("step-away A1 9,10");
    }

    /** A fall of his own height does no harm; beyond it there is a hit, and another for each whole inch. */
    @ParameterizedTest
    @CsvSource({"100,0", "101,1", "199,1", "200,2"})
    void aFallHurtsOnlyBeyondHisOwnHeight(int drop, int hits) {
        Scene scene = won(pair().on(
                                feature(Terrain.PLATFORM, "5,5", "20,15", 100),
                                feature(Terrain.PLATFORM, "8,8", "11.5,12", 100 + drop)))
                .play("push A1 B1 12,10");
        for (int i = 0; i < hits; i++) {
            scene.play("3");
        }
        assertThat(scene.asked()).contains("the Drop");
        assertThat(scene.is("B1", Status.LYING)).isTrue();
    }

    @Test
    void aFreeChargeMayBeDeclined() {
        Scene scene = won(pair().a(man(), "13.9,10")).play("push A1 B1 12,10");
        assertThat(scene.asked()).isEqualTo("An enemy has come within an inch: charge?");
        assertThat(scene.view().seat().name()).isEqualTo("first");
        assertThat(scene.moves()).containsExactly("free-charge A2 B1", "pass");
        assertThat(scene.play("pass").asked()).contains("the Drop");
    }

    @Test
    void everyFreshEnemyWithinAnInchMayCharge() {
        Scene scene = won(pair().a(man(), "13.5,11").a(man(), "13.5,9"))
                .play("push A1 B1 12,10", "free-charge A2 B1", "free-charge A3 B1");
        assertThat(scene.told())
                .contains(
                        "Man (A3) seizes his chance and charges Man (B1).",
                        "Fight: Man (A2) and Man (A3) against Man (B1).");
    }

    @Test
    void aManWhoIsLyingOrFightingMakesNoFreeCharge() {
        assertThat(won(pair().a(man(), "13.9,10").where("A2", Status.LYING))
                        .play("push A1 B1 12,10")
                        .moves("free-charge"))
                .isEmpty();
        Scene busy = pair().a(man(), "13.9,10").b(man(), "14.9,10");
        busy.fight(
                "fight A1",
                "split B1 attack 1 parry 0",
                "split A1 attack 0 parry 1",
                "4",
                "1",
                "1",
                "push A1 B1 12,10");
        assertThat(busy.moves("free-charge")).isEmpty();
    }

    @Test
    void aFreeChargeOnAFearsomeManTakesAPluckTest() {
        Scene scene = won(contact(man("rapier"), man("fearsome-reputation")).a(man(), "13.9,10"));
        assertThat(scene.play("push A1 B1 12,10", "free-charge A2 B1", "1 1").isEngaged("A2"))
                .isFalse();
    }

    /** The fight at 20,20 waits, though the Drop could have chosen it. */
    @ParameterizedTest
    @CsvSource({
        "a, '13.9,10', 'push A1 B1 12,10', free-charge A3 B1",
        "a, '8.5,10', swap A1 B1, free-charge A3 B1",
        "b, '7.5,10', 'step-away A1 9,10', free-charge A1 B3"
    })
    void aFreeChargeIsFoughtBeforeAnyOtherFight(String side, String spot, String manoeuvre, String charge) {
        Scene scene = pair().a(man(), "20,20").b(man(), "21,20");
        (side.equals("a") ? scene.a(man(), spot) : scene.b(man(), spot))
                .fight(
                        "fight A1",
                        "split B1 attack 1 parry 0",
                        "split A1 attack 0 parry 1",
                        "4",
                        "1",
                        "1",
                        manoeuvre,
                        charge);
        assertThat(scene.asked()).startsWith("Split the dice of").doesNotContain("A2");
    }

    @Test
    void aTrappedLoserTakesEachHitTwiceButOneWithRoomDoesNot() {
        Scene trapped =
                won(pair().on(feature(Terrain.WALL, "11.5,5", "12,15", 300)).under(Ruling.TRAPPED, true));
        assertThat(trapped.told()).contains("Man (B1) is trapped, and takes each hit twice.");
        assertThat(trapped.play("1").asked()).startsWith("The fight is won");
        assertThat(won(pair().under(Ruling.TRAPPED, true)).asked()).startsWith("The fight is won");
    }
}

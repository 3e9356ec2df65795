package io.github.hasard.joan.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.internal.rules.sequence.EndOfAction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombatTest {

    private static Scene knightsAgainst(String... defenders) {
        return Scene.field().french("mounted-knights@b").english(defenders);
    }

    @Test
    void shieldsCancelTheWorstResultFirst() {
        Scene scene = knightsAgainst("gentry-knights@c")
                .attack("mounted-knights", "c")
                .play("kill disrupt; shield");
        assertThat(scene.status("gentry-knights")).isEqualTo(Status.DISRUPTED);
    }

    @Test
    void aKillDestroysATroopAndEarnsOneXpAndACharacterTwo() {
        assertThat(knightsAgainst("dummy@c")
                        .attack("mounted-knights", "c")
                        .play("kill shield")
                        .stock(0, Resource.XP))
                .isEqualTo(1);
        assertThat(knightsAgainst("post@c")
                        .wounded("post", 8)
                        .attack("mounted-knights", "c")
                        .play("kill shield")
                        .stock(0, Resource.XP))
                .isEqualTo(2);
    }

    @Test
    void theLastWoundDecidesBetweenDestroyedAndDisrupted() {
        assertThat(knightsAgainst("post@c")
                        .wounded("post", 7)
                        .attack("mounted-knights", "c")
                        .play("kill disrupt")
                        .status("post"))
                .isEqualTo(Status.DISRUPTED);
        assertThat(knightsAgainst("post@c")
                        .wounded("post", 7)
                        .attack("mounted-knights", "c")
                        .play("kill kill")
                        .status("post"))
                .isEqualTo(Status.DESTROYED);
    }

    @Test
    void unitsThatFightTogetherPoolTheirDiceAndEachSpendsItsAction() {
        Scene scene = Scene.field()
                .french("sergeants*2@a")
                .english("post@b")
                .attack("sergeants-1", "b")
                .play("join sergeants-2; kill; disrupt");
        assertThat(scene.health("post")).isEqualTo(7);
        assertThat(scene.moves("attack")).isEmpty();
    }

    @Test
    void everyDefenderInTheAreaRollsAndTheirShieldsAreAdded() {
        Scene scene = knightsAgainst("gentry-knights*2@c")
                .attack("mounted-knights", "c")
                .play("kill kill; shield; shield");
        assertThat(scene.story()).contains("2 Kills against 2 Shields: nothing through.");
    }

    @Test
    void theDefenderAllocatesEachHit() {
        Scene scene = knightsAgainst("dummy@c", "post@c")
                .attack("mounted-knights", "c")
                .play("kill shield");
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.play("allocate kill post").health("post")).isEqualTo(8);
    }

    @Test
    void theAttackerChoosesWhereAPushedUnitGoesAmongFreeAndAlliedAreas() {
        Scene scene = Scene.field()
                .french("bowmen@a")
                .english("dummy@c", "post@d")
                .activate("bowmen")
                .play("shoot bowmen c; push blank");
        assertThat(scene.asked()).isEqualTo("french");
        assertThat(scene.moves()).containsExactly("push dummy b", "push dummy d");
    }

    @Test
    void aPushedUnitWithNowhereToGoIsDisrupted() {
        Scene scene = Scene.row("plain", "plain")
                .french("sergeants@a")
                .english("post@b")
                .attack("sergeants", "b")
                .play("push");
        assertThat(scene.status("post")).isEqualTo(Status.DISRUPTED);
    }

    @Test
    void anAttackerMayAdvanceIntoAnAreaThatItsMeleeEmptied() {
        assertThat(knightsAgainst("dummy@c")
                        .attack("mounted-knights", "c")
                        .play("kill shield")
                        .moves())
                .containsExactly("advance mounted-knights c", "pass");
        assertThat(knightsAgainst("post@c")
                        .attack("mounted-knights", "c")
                        .play("kill shield")
                        .moves("advance"))
                .isEmpty();
    }

    @Test
    void meleeReachesOnlyAdjacentAreas() {
        assertThat(knightsAgainst("post@d").activate("mounted-knights").refusal("attack mounted-knights d"))
                .isEqualTo("not-adjacent");
    }

    @Test
    void aShotDrawsNoRetaliationAndNoAdvance() {
        Scene scene = Scene.field()
                .french("bowmen@a")
                .english("sergeants@b")
                .activate("bowmen")
                .play("shoot bowmen b; disrupt blank; kill");
        assertThat(scene.status("bowmen")).isEqualTo(Status.STANDING);
        assertThat(scene.status("sergeants")).isEqualTo(Status.DISRUPTED);
        assertThat(scene.moves("advance")).isEmpty();
    }

    @Test
    void anArcingShotGoesOverAnythingWithinItsRange() {
        Scene scene = Scene.row("plain", "forest", "plain", "plain")
                .french("bowmen@a")
                .english("dummy@c", "post@d")
                .activate("bowmen");
        assertThat(scene.moves("shoot")).containsExactly("shoot bowmen c");
        assertThat(scene.refusal("shoot bowmen d")).isEqualTo("out-of-range");
    }

    @Test
    void aUnitOrAForestBlocksADirectShot() {

        Board map = JoanOfArc.meung().start().map();
        Area from = map.area("15A.1").get();
        Area to = map.areas()
                .find(area -> map.range(from, area) == 1
                        && map.between(from, area).size() == 1
                        && !map.between(from, area).head().blocksSight())
                .get();
        String shot = "shoot crossbowmen-1 " + to;
        Supplier<Scene> scene = () -> Scene.of(JoanOfArc.meung(), "crossbowmen-1@" + from, "talbot@" + to);
        assertThat(scene.get().activate("crossbowmen-1").moves()).contains(shot);
        assertThat(scene.get()
                        .put("militia-1@" + map.between(from, to).head())
                        .activate("crossbowmen-1")
                        .refusal(shot))
                .isEqualTo("no-line-of-sight");
        assertThat(map.area("2B.2").get().blocksSight()).isTrue();
        assertThat(map.area("14A.3").get().blocksSight()).isTrue();
    }

    @Test
    void noShotReachesTheInsideOfABuilding() {
        Scene scene = Scene.row("plain", "village house")
                .french("bowmen@a")
                .english("post@b-in")
                .activate("bowmen");
        assertThat(scene.refusal("shoot bowmen b-in")).isEqualTo("out-of-range");
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "village"})
    void coverLetsTheDefenderRerollOneDie(String terrain) {
        Scene scene = Scene.row("plain", terrain)
                .french("sergeants@a")
                .english("gentry-knights@b")
                .attack("sergeants", "b");
        assertThat(scene.play("kill; kill; parry gentry-knights black-kill; shield")
                        .status("gentry-knights"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void aDefenderInAMarshLosesAShield() {
        Scene scene = Scene.row("plain", "marsh")
                .french("sergeants@a")
                .english("gentry-knights@b")
                .attack("sergeants", "b");
        assertThat(scene.play("kill; shield").status("gentry-knights")).isEqualTo(Status.DESTROYED);
    }

    @Test
    void defendersOnARockRetaliateWithOneDie() {
        Scene scene = Scene.row("plain", "plain rock")
                .french("la-hire-1@a")
                .english("gentry-knights*2@b")
                .attack("la-hire-1", "b");
        assertThat(scene.play("shield shield blank; kill; kill").health("la-hire-1"))
                .isEqualTo(2);
    }

    @Test
    void theRerollTokenRerollsAnyOfOneRollsDiceTogether() {
        Scene scene = knightsAgainst("post@c")
                .give(0, 1, Resource.REROLL)
                .attack("mounted-knights", "c")
                .play("shield push; token mounted-knights red-shield; also mounted-knights red-push; kill; disrupt");
        assertThat(scene.health("post")).isEqualTo(7);
        assertThat(scene.stock(0, Resource.REROLL)).isZero();
    }

    @Test
    void anActionIsUnsettledFromItsDeclarationUntilTheAdvanceIsDecided() {
        Scene scene = knightsAgainst("dummy@c").activate("mounted-knights");
        assertThat(EndOfAction.isSettled(scene.position().agenda())).isTrue();
        assertThat(EndOfAction.isSettled(
                        scene.play("attack mounted-knights c").position().agenda()))
                .isFalse();
        assertThat(EndOfAction.isSettled(scene.play("kill kill").position().agenda()))
                .isFalse();
        assertThat(EndOfAction.isSettled(scene.play("pass").position().agenda()))
                .isTrue();
    }
}

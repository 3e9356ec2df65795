package io.github.hasard.joan.internal.rules.compiegne;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Game;
import io.github.hasard.game.Result;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompiegneTest {

    private static final Game<BattleState, BattleView> GAME = JoanOfArc.compiegne();

    private static Scene scene(String... units) {
        return Scene.of(GAME, units);
    }

    @ParameterizedTest
    @CsvSource({
        "french-1,mounted-joan-1 dunois-1 flavy-1 mounted-knights mounted-knights sergeants sergeants",
        "english-2,luxembourg-1 mounted-bowmen mounted-bowmen gascons gascons",
        "french-3,xaintrailles-1 la-hire-1 provincial-militia provincial-militia pikemen pikemen",
        "english-4,wandonne mounted-knights mounted-knights mounted-bowmen mounted-bowmen mounted-bowmen sergeants sergeants sergeants",
    })
    void eachOfTheFourPlayersHasTheirArmy(String seat, String cards) {
        var game = GAME.withOption("players", 4);
        assertThat(game.start()
                        .units()
                        .filter(unit -> unit.obeys(game.seat(seat)))
                        .map(unit -> unit.card().key())
                        .mkString(" "))
                .isEqualTo(cards);
    }

    @Test
    void theFrenchStartOnTheTwoBlueRows() {
        BattleState start = GAME.start();
        assertThat(start.map().marked("blue").map(area -> area.cell().row()).distinct())
                .hasSize(2);
        assertThat(start.units().filter(unit -> unit.side() == Side.FRENCH))
                .allMatch(unit -> unit.area().get().marks().contains("blue"));
    }

    @Test
    void onceAGameAnActionLoosesTheBargesAtEveryBlueAreaThatHoldsAnEnemy() {
        Scene scene = scene(
                "pikemen-1@11A.2",
                "pikemen-2@11A.2",
                "english-sergeants-1@17A.1",
                "english-sergeants-2@16B.3",
                "english-sergeants-3@13A.1");
        assertThat(scene.activate("pikemen-1").play("barges pikemen-1").dice()).isEqualTo("R");
        assertThat(scene.play("kill; kill; shield; bolts barge red-shield; disrupt; push")
                        .moves())
                .containsExactly("move pikemen-2 11A.1", "pass");
        assertThat(List.range(1, 4).map(i -> scene.status("english-sergeants-" + i)))
                .containsExactly(Status.DESTROYED, Status.DISRUPTED, Status.STANDING);
        assertThat(scene.told()).contains("Pikemen 1 calls for the barges' volley.");
    }

    /** Wandonne is about to step beside Flavy, and the English hold a village. */
    private static Scene plot(String luxembourg) {
        return scene("flavy@14B.1", "wandonne@17A.3", "luxembourg@" + luxembourg, "english-sergeants-1@4A.6");
    }

    @Test
    void bothBurgundiansBesideFlavyIsTreasonWhichWinsAtOnceForSixPointsInPlaceOfVillages() {
        Scene scene = plot("14B.2");
        assertThat(scene.world()
                        .steps(
                                scene.piece("wandonne").at(),
                                scene.piece("flavy").at()))
                .isEqualTo(2);
        Result result = scene.play("pass")
                .activate("wandonne")
                .play("move wandonne 14B.2")
                .result();
        assertThat(result.ending()).isEqualTo("treason");
        assertThat(result.winners()).containsExactly("english");
        assertThat(result.scores().values()).containsExactly(2, 6);
    }

    @Test
    void oneBurgundianBesideFlavyIsNotTreason() {
        assertThat(plot("13A.1")
                        .play("pass")
                        .activate("wandonne")
                        .play("move wandonne 14B.2")
                        .asked())
                .isEqualTo("english");
    }

    @ParameterizedTest
    @CsvSource({"3,true", "2,false", "4,false"})
    void theReinforcementsMayDeployInTheThirdCampOnly(int round, boolean offered) {
        assertThat(scene("joan@11A.2", "wandonne@13A.1")
                        .inRound(round)
                        .toCamp()
                        .moves()
                        .contains("reinforce reinforcements"))
                .isEqualTo(offered);
    }

    @Test
    void luxembourgsPlayerDeploysTheReinforcementsInTheirAreas() {
        Scene scene =
                scene("joan@2B.1", "wandonne@13A.1").fourPlayers().inRound(3).toCamp();
        assertThat(scene.asked()).isEqualTo("english-2");
        assertThat(scene.play("reinforce reinforcements").moves())
                .containsExactly("deploy luxembourg-bowmen-1 2B.5", "deploy luxembourg-bowmen-1 7A.1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill", "disrupt"})
    void joansLastWoundCapturesHerAndEndsTheGameForSixPoints(String face) {
        Scene scene = scene("joan@13A.1", "english-sergeants-1@13A.2", "wandonne@4A.6")
                .wounded("joan", 1)
                .play("pass");
        Result result = scene.attack("english-sergeants-1", "13A.1")
                .play(face + "; kill push; pass")
                .result();
        assertThat(scene.status("joan")).isEqualTo(Status.CAPTIVE);
        assertThat(result.ending()).isEqualTo("capture");
        assertThat(result.scores().values()).containsExactly(0, 6);
        assertThat(scene.stock(1, Resource.XP)).isZero();
    }

    @Test
    void theFrenchScoreForEveryTwoTroopsAndEachCharacterDestroyedDisruptedOrInAMarkedArea() {
        Scene scene = scene("joan@11A.2", "english-knights-1@14B.2", "wandonne@14B.3", "english-knights-2@13A.1")
                .fallen("english-sergeants-1", Status.DESTROYED)
                .fallen("english-sergeants-2", Status.DESTROYED)
                .fallen("english-sergeants-3", Status.DESTROYED)
                .fallen("mounted-bowmen-1", Status.DISRUPTED)
                .fallen("luxembourg", Status.DESTROYED);
        assertThat(scene.inRound(6)
                        .toCamp()
                        .play("disrupted")
                        .result()
                        .scores()
                        .get("french")
                        .get())
                .isEqualTo(5 / 2 + 2);
    }

    @Test
    void theEnglishScoreTwoForEachVillageAreaThatTheyHoldAfterRoundSix() {
        Scene scene = scene(
                "joan@6A.1", "wandonne@4A.6", "english-knights-1@4A.6", "english-knights-2@2B.4", "luxembourg@13A.1");
        assertThat(scene.inRound(6).toCamp().result().scores().get("english").get())
                .isEqualTo(4);
    }

    @Test
    void theBargesNeedAnEnemyOnTheBlueRowsAndAreFrenchAlone() {
        Scene scene = scene("pikemen-1@11A.2", "english-sergeants-1@13A.1");
        assertThat(scene.activate("pikemen-1").moves("barges")).isEmpty();
        assertThat(scene.play("pass; pass")
                        .put("english-sergeants-1@17A.1")
                        .activate("english-sergeants-1")
                        .moves("barges"))
                .isEmpty();
    }

    @Test
    void everyoneSeesWhetherTheBargesHaveShot() {
        Scene scene = scene("pikemen-1@11A.2", "english-sergeants-1@17A.1").activate("pikemen-1");
        assertThat(Scripts.markers(scene.view(1), "barges")).containsExactly("=ready");
        assertThat(Scripts.markers(scene.play("barges pikemen-1").view(1), "barges"))
                .containsExactly("=spent");
    }

    @Test
    void aBurgundianPushedBesideFlavyByTheFrenchIsNotTreason() {
        Scene scene = plot("14B.2")
                .put("french-knights-1@17A.4")
                .attack("french-knights-1", "17A.3")
                .play("push push; blank; push wandonne 14B.2");
        assertThat(scene.area("wandonne")).isEqualTo("14B.2");
        assertThat(scene.asked()).isEqualTo("french");
    }

    @Test
    void treasonIsTold() {
        Scene scene = plot("14B.2").play("pass").activate("wandonne").play("move wandonne 14B.2");
        assertThat(scene.told())
                .endsWith(
                        "Guillaume de Flavy is subverted, and closes the gates.",
                        "The French score 2 for enemy characters out of the fight or in the X areas.",
                        "The English score 6 for the treason.");
    }

    @Test
    void theReinforcementsMayBeForgone() {
        Scene scene = scene("joan@11A.2", "wandonne@13A.1").inRound(3).toCamp().play("pass");
        assertThat(scene.rolling()).isEqualTo("The Round card");
        assertThat(scene.told()).endsWith("The English player forgoes the Reinforcement Army.");
    }

    @Test
    void destroyingATroopEarnsOneXpAndACharacterTwo() {
        Scene scene = scene(
                        "french-knights-1@13A.1",
                        "french-knights-2@13A.1",
                        "mounted-bowmen-1@13A.2",
                        "luxembourg@13A.2")
                .attack("french-knights-1", "13A.2")
                .play("join french-knights-2; kill kill; kill shield; push; kill; allocate kill mounted-bowmen-1");
        assertThat(scene.stock(0, Resource.XP)).isEqualTo(1 + 2);
    }

    @Test
    void namesakesKeepTheirCardsNameAndThoseThatMovesCallByItKeepTheirNumbers() {
        Scene scene = scene("joan@11A.2");
        assertThat(List.of("mounted-bowmen-1", "luxembourg-bowmen-1", "french-sergeants-2", "english-sergeants-3")
                        .map(name -> scene.piece(name).id().title()))
                .containsExactly(
                        "Mounted Bowmen 1",
                        "Mounted Bowmen 4",
                        "French Sergeants-at-Arms 2",
                        "English Sergeants-at-Arms 3");
    }
}

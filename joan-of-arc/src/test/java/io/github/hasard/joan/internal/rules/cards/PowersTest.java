package io.github.hasard.joan.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.LegendCard;
import io.vavr.collection.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PowersTest {

    private static Scene with(String... french) {
        return Scene.field().french(french).english("post@e");
    }

    @ParameterizedTest
    @CsvSource({
        "mounted-joan-1,REACTIVATION,1",
        "mounted-joan-2-good,REACTIVATION,1",
        "alencon-1,CHARGE,1",
        "lore-1,CHARGE,1",
        "lore-2,CHARGE,1",
        "talbot-2-good,ACTIVATION,4",
    })
    void someCharactersGainAnOrderEachRound(String card, Resource order, int held) {
        assertThat(with(card + "@a").toUpkeep().stock(0, order)).isEqualTo(held);
    }

    @Test
    void aFallenCharactersPowersDoNothing() {
        assertThat(with("alencon-1@a")
                        .fallen("alencon-1", Status.DESTROYED)
                        .toUpkeep()
                        .stock(0, Resource.CHARGE))
                .isZero();
    }

    @Test
    void alenconAtLevelTwoChoosesHisOrderAndLosesAnXp() {
        Scene scene = with("alencon-2@a").give(0, 2, Resource.XP).toUpkeep();
        assertThat(scene.moves()).containsExactly("charge", "reactivation");
        assertThat(scene.play("reactivation").stock(0, Resource.REACTIVATION)).isEqualTo(1);
        assertThat(scene.stock(0, Resource.XP)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joan-0", "joan-2-evil"})
    void joansVoicesBringALegendTokenAndCard(String card) {
        Scene scene = with(card + "@a").toUpkeep().play("miracle");
        assertThat(List.of(scene.stock(0, Resource.LEGEND), scene.stock(0, Resource.CARDS)))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joan-1", "joan-2-good", "joan-2-evil"})
    void onceARoundJoanGivesAFreeOrderWithinThreeAreasAfterActivating(String joan) {
        Scene scene = Scene.row("plain", "plain", "plain", "plain", "plain", "plain")
                .french(joan + "@a", "post@d", "priest@e")
                .english("dummy@f");
        assertThat(scene.activate(joan).play("pass; power " + joan + " inspire").moves())
                .containsExactly("order reactivation a", "order reactivation d");
        assertThat(scene.play("order reactivation a; pass").moves("power")).isEmpty();
        assertThat(scene.stock(0, Resource.REACTIVATION)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"rally,c", "delayed-rally,nowhere"})
    void theGoodMountedJoanRalliesAUnitToHerOnARally(String face, String area) {
        Scene scene = with("mounted-joan-2-good@c", "dummy@a").fallen("dummy", Status.DISRUPTED);
        assertThat(scene.play("power mounted-joan-2-good call; " + face).area("dummy"))
                .isEqualTo(area);
    }

    @ParameterizedTest
    @CsvSource({"la-hire-1,kill shield blank,2", "la-hire-2-evil,kill shield blank blank,3", "metz,kill,2"})
    void someCharactersEarnXpBeyondTheRewardForDestroyingAUnit(String card, String faces, int xp) {
        assertThat(Scene.field()
                        .french(card + "@a")
                        .english("dummy@b")
                        .attack(card, "b")
                        .play(faces)
                        .stock(0, Resource.XP))
                .isEqualTo(xp);
    }

    @Test
    void onceAGameDunoisTurnsAnActivationIntoAnInterruption() {
        Scene scene = with("dunois-1@a").play("power dunois-1 foresight");
        assertThat(List.of(scene.stock(0, Resource.ACTIVATION), scene.stock(0, Resource.INTERRUPTION)))
                .containsExactly(2, 1);
        assertThat(scene.nextRound().moves("power")).isEmpty();
    }

    @Test
    void theGoodDunoisDoesSoOnceARoundForALegendToken() {
        Scene scene = with("dunois-2-good@a").give(0, 2, Resource.LEGEND).play("power dunois-2-good foresight");
        assertThat(scene.moves("power")).isEmpty();
        assertThat(scene.nextRound().play("power dunois-2-good foresight").stock(0, Resource.LEGEND))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dunois-2-good", "gilles-de-rais-2-good"})
    void someCharactersBringTheRallyPointToThem(String card) {
        Scene scene =
                with(card + "@c", "dummy@a").fallen("dummy", Status.WAITING).play("power " + card + " muster");
        assertThat(scene.toCamp().area("dummy")).isEqualTo("c");
    }

    @Test
    void theEvilDunoisGivesAnAdjacentTroopABlackDieForTheRound() {
        Scene scene = with("dunois-2-evil@c", "sergeants@d")
                .play("power dunois-2-evil goad")
                .attack("sergeants", "e");
        assertThat(scene.dice()).isEqualTo("BR");
        assertThat(scene.play("shield shield")
                        .nextRound()
                        .attack("sergeants", "e")
                        .dice())
                .isEqualTo("R");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xaintrailles-2-good", "xaintrailles-2-evil"})
    void xaintraillesAttacksAnAdjacentAreaThatHasJustBeenGivenAnOrder(String card) {
        Scene scene =
                Scene.field().french("post@b", "dummy@d").english(card + "@c").activate("post");
        assertThat(scene.play("power " + card + " pounce").moves()).containsExactly("attack " + card + " b", "pass");
    }

    @Test
    void gillesDeRaisPaysAnXpToRallyATroopToHim() {
        Scene scene = with("gilles-de-rais-1@c", "dummy@a")
                .fallen("dummy", Status.DISRUPTED)
                .give(0, 1, Resource.XP);
        assertThat(scene.play("power gilles-de-rais-1 largesse").area("dummy")).isEqualTo("c");
    }

    @Test
    void theEvilGillesRestoresADestroyedTroopAndTakesOverAnAdjacentOne() {
        Scene scene = with("gilles-de-rais-2-evil@c", "dummy@a")
                .english("pikemen@d")
                .fallen("dummy", Status.DESTROYED)
                .give(0, 5, Resource.XP);
        assertThat(scene.play("power gilles-de-rais-2-evil raise").area("dummy"))
                .isEqualTo("c");
        assertThat(scene.play("power gilles-de-rais-2-evil corrupt")
                        .piece("pikemen")
                        .side())
                .isEqualTo(Side.FRENCH);
        assertThat(scene.stock(0, Resource.XP)).isZero();
    }

    @Test
    void richemontPaysALegendTokenForAnExtraMove() {
        Scene scene = with("richemont-1@a").give(0, 1, Resource.LEGEND).activate("richemont-1");
        assertThat(scene.play("move richemont-1 b; power richemont-1 spur; move richemont-1 c")
                        .area("richemont-1"))
                .isEqualTo("c");
    }

    @Test
    void richemontAtLevelTwoPicksADiscardedLegendCardWhichEveryoneRemembers() {
        Scene scene = with("richemont-2@a")
                .holding("providence")
                .give(0, 2, Resource.LEGEND)
                .play("legend providence; power richemont-2 counsel");
        assertThat(scene.view(0).hand().map(LegendCard::name)).containsExactly("providence");
        assertThat(scene.view(1).imagine(new Random(1))).isEqualTo(scene.position());
    }

    @ParameterizedTest
    @CsvSource({"disrupt,2", "kill,3"})
    void richemontAtLevelTwoCostsTheEnemyAnOrderOnABlackDisrupt(String face, int orders) {
        assertThat(with("richemont-2@a").toUpkeep().play(face).stock(1, Resource.ACTIVATION))
                .isEqualTo(orders);
    }

    @Test
    void onceAGameTheEvilTalbotBringsInTwoWarHounds() {
        Scene scene = with("talbot-2-evil@a").play("power talbot-2-evil hounds");
        assertThat(scene.view(0)
                        .unitsIn(scene.piece("talbot-2-evil").at())
                        .map(unit -> unit.card().key()))
                .containsExactly("talbot-2-evil", "war-hounds", "war-hounds");
        assertThat(scene.moves("power")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"scales-2,kill,pursuit", "bear,kill push,rampage"})
    void someUnitsAttackAgainAfterAdvancing(String card, String faces, String power) {
        Scene scene =
                Scene.field().french(card + "@a").english("dummy@b", "post@c").attack(card, "b");
        assertThat(scene.play(faces + "; advance " + card + " b; power " + card + " " + power)
                        .moves())
                .contains("attack " + card + " c");
    }

    @Test
    void theGoodFastolfPaysAnXpToMoveAlliedCavalry() {
        Scene scene = with("fastolf-2-good@a", "mounted-knights@c")
                .give(0, 1, Resource.XP)
                .play("power fastolf-2-good manoeuvre");
        assertThat(scene.moves()).containsExactly("move mounted-knights b", "move mounted-knights d", "pass");
    }

    @Test
    void theGoodLancasterChangesAnyOrdersColour() {
        assertThat(with("lancaster-2-good@a")
                        .play("power lancaster-2-good strategy; change charge reactivation")
                        .stock(0, Resource.REACTIVATION))
                .isEqualTo(4);
    }

    @Test
    void bowmensStakesAddAWhiteDieToTheirAreasDefenceInMelee() {
        Scene scene = Scene.field()
                .french("bowmen@a")
                .english("sergeants@b")
                .activate("bowmen")
                .play("power bowmen stakes; pass; pass");
        assertThat(scene.attack("sergeants", "a").play("kill").dice()).isEqualTo("WW");
    }

    @Test
    void aPowerSpentForTheGameAtOneLevelIsFreshOnTheNextLevelsCard() {
        Scene scene = with("dunois-1@a")
                .give(0, 4, Resource.XP)
                .give(0, 1, Resource.LEGEND)
                .play("power dunois-1 foresight");
        assertThat(scene.piece("dunois-1").usedPowers()).containsExactly("foresight");
        assertThat(scene.play("level dunois-1 dunois-2-good").moves()).contains("power dunois-1 foresight");
    }
}

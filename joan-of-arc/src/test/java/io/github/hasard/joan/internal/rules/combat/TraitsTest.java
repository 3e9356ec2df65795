package io.github.hasard.joan.internal.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.vavr.collection.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraitsTest {

    private static Scene duel(String attacker, String defender) {
        return SkillsTest.duel(attacker, defender);
    }

    private static Scene melee(String attacker, String defender) {
        return SkillsTest.melee(attacker, defender);
    }

    @ParameterizedTest
    @CsvSource({
        "pikemen,WW,W",
        "voulgiers,WW,W",
        "halberdiers,W,WW",
        "two-handed-knights,RR,RRR",
    })
    void polearmsAndGreatswordsAddADieAgainstTheirChosenFoe(
            String card, String againstCavalry, String againstInfantry) {
        assertThat(melee(card, "gentry-knights").dice()).isEqualTo(againstCavalry);
        assertThat(melee(card, "post").dice()).isEqualTo(againstInfantry);
    }

    @Test
    void pikemenRetaliateOnlyAgainstCavalry() {
        assertThat(melee("mounted-knights", "pikemen")
                        .play("shield shield; disrupt")
                        .status("mounted-knights"))
                .isEqualTo(Status.DISRUPTED);
        assertThat(melee("sergeants", "pikemen").play("shield; disrupt").status("sergeants"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void scottishPikemensBlanksKillAttackingCavalry() {
        assertThat(melee("mounted-knights", "scottish-pikemen")
                        .play("shield shield; blank")
                        .status("mounted-knights"))
                .isEqualTo(Status.DESTROYED);
        assertThat(melee("sergeants", "scottish-pikemen").play("shield; blank").status("sergeants"))
                .isEqualTo(Status.STANDING);
    }

    @Test
    void peasantMilitiaHaveFeintInAField() {
        assertThat(Scene.row("field", "plain")
                        .french("peasant-militia@a")
                        .english("post@b")
                        .attack("peasant-militia", "b")
                        .play("blank")
                        .moves())
                .contains("feint peasant-militia white-blank");
        assertThat(melee("peasant-militia", "post").play("blank").moves("feint"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"foot-knights,kill", "gascons,kill", "impetuous-knights,blank", "wandonne,blank", "brimeu,kill blank"})
    void steadyUnitsCancelOnePushInAnAttack(String card, String defence) {
        assertThat(melee("sergeants", card).play("push; " + defence).area(card)).isEqualTo("b");
        assertThat(melee("mounted-knights", card).play("push push; " + defence).area(card))
                .isEqualTo("c");
    }

    @Test
    void brimeuCancelsAPushForAnAdjacentAlly() {
        assertThat(duel("sergeants", "dummy")
                        .english("brimeu@c")
                        .attack("sergeants", "b")
                        .play("push")
                        .area("dummy"))
                .isEqualTo("b");
    }

    @Test
    void theStandardBearerCancelsTwoDisrupts() {
        assertThat(melee("mounted-knights", "standard-bearer")
                        .play("disrupt disrupt; push")
                        .status("standard-bearer"))
                .isEqualTo(Status.STANDING);
    }

    @ParameterizedTest
    @CsvSource({"glasdale-2,push push,2", "lancaster-2-evil,disrupt disrupt,1"})
    void unbowedCharactersCancelOneDisrupt(String card, String defence, int health) {
        assertThat(melee("mounted-knights", card)
                        .play("disrupt disrupt; " + defence)
                        .health(card))
                .isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource({
        "gentry-knights,shield shield,2 Pushes",
        "executioner,blank,1 Kill",
        "bear,shield blank,1 Push",
        "flavy-2-evil,blank blank,2 Disrupts",
        "fastolf-2-good,push push,2 Disrupts",
    })
    void someAttackFacesCountAsOthers(String card, String faces, String hits) {
        assertThat(melee(card, "post").play(faces).story()).contains(hits + " against 0 Shields");
    }

    @ParameterizedTest
    @CsvSource({"bowmen,shield blank,1 Disrupt", "poulengy,shield,1 Push"})
    void someShotsCountShieldsAsHits(String card, String faces, String hits) {
        assertThat(duel(card, "post")
                        .activate(card)
                        .play("shoot " + card + " b; " + faces)
                        .story())
                .contains(hits + " against 0 Shields");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lancaster-1", "lancaster-2-good"})
    void lancastersWhiteBlankIsAShieldAndHisYellowOnesAreNot(String card) {
        assertThat(melee("mounted-knights", card)
                        .play("kill kill; blank blank blank")
                        .story())
                .contains("against 1 Shield:");
    }

    @Test
    void crossbowmenRerollShields() {
        Scene scene = duel("crossbowmen", "post")
                .activate("crossbowmen")
                .play("shoot crossbowmen b; shield; bolts crossbowmen red-shield; kill");
        assertThat(scene.health("post")).isEqualTo(8);
    }

    @Test
    void pavisiersGiveTheirAreaOneParry() {
        Scene scene = duel("sergeants", "pavisiers")
                .english("gentry-knights@b")
                .attack("sergeants", "b")
                .play("kill; kill blank; kill");
        assertThat(scene.play("parry gentry-knights black-kill; disrupt").moves("parry"))
                .isEmpty();
    }

    @Test
    void theExecutionerAddsARedDieWhenCommanded() {
        Scene scene = Scene.field()
                .french("talbot-1@a", "executioner@b")
                .english("post@c")
                .activate("talbot-1");
        assertThat(scene.play("command talbot-1 executioner; attack executioner c")
                        .dice())
                .isEqualTo("RY");
    }

    @ParameterizedTest
    @CsvSource({"la-hire-1,RRWWW", "la-hire-2-good,BBRRR", "la-hire-2-evil,RRRRWW"})
    void laHireAddsADieForEachWound(String card, String dice) {
        assertThat(duel(card, "post").wounded(card, 2).attack(card, "b").dice()).isEqualTo(dice);
    }

    @Test
    void theEvilMountedJoanAddsADieWithTwoAlliesAndEarnsFromWhiteBlanks() {
        String joan = "mounted-joan-2-evil";
        assertThat(duel(joan, "post").french("dummy*2@a").attack(joan, "b").dice())
                .isEqualTo("RWW");
        assertThat(melee(joan, "post").play("shield blank").stock(0, Resource.LEGEND))
                .isEqualTo(1);
        assertThat(melee("la-hire-2-evil", joan)
                        .play("shield shield shield shield; shield blank; miracle")
                        .stock(1, Resource.CARDS))
                .isEqualTo(1);
    }

    @Test
    void deLaPoleLancasterAndCroyEarnFromTheirFaces() {
        Scene pole = melee("de-la-pole-2", "post").play("shield kill; miracle");
        assertThat(List.of(pole.stock(0, Resource.LEGEND), pole.stock(0, Resource.CARDS)))
                .containsExactly(1, 1);
        assertThat(melee("lancaster-2-evil", "post").play("kill blank blank").stock(0, Resource.LEGEND))
                .isEqualTo(2);
        assertThat(melee("sergeants", "croy").play("shield; blank blank").stock(1, Resource.LEGEND))
                .isEqualTo(2);
    }

    @Test
    void theEvilDunoisPaysTwoLegendTokensToRerollAWhiteDieThatAttacksHim() {
        Scene scene = duel("pikemen", "dunois-2-evil")
                .give(1, 2, Resource.LEGEND)
                .attack("pikemen", "b")
                .play("disrupt");
        assertThat(scene.asked()).isEqualTo("english");
        assertThat(scene.play("evil-eye pikemen white-disrupt; blank; kill").health("dunois-2-evil"))
                .isEqualTo(3);
    }

    @Test
    void xaintraillesPaysAnXpToRerollHisBlackDie() {
        Scene scene = duel("xaintrailles-1", "post")
                .give(0, 1, Resource.XP)
                .attack("xaintrailles-1", "b")
                .play("shield blank");
        assertThat(scene.moves()).containsExactly("tourney xaintrailles-1 black-shield", "pass");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xaintrailles-1", "xaintrailles-2-good"})
    void xaintraillesDefendsWithAnExtraDieBesideLaHire(String card) {
        assertThat(duel("sergeants", card)
                        .english("la-hire-1@c")
                        .attack("sergeants", "b")
                        .play("kill")
                        .dice())
                .isEqualTo("BB");
        assertThat(duel("sergeants", card)
                        .english("la-hire-1@d")
                        .attack("sergeants", "b")
                        .play("kill")
                        .dice())
                .isEqualTo("B");
    }

    @Test
    void theEvilXaintraillesDefendsWithARedDieOnceLaHireIsDead() {
        Scene scene =
                duel("sergeants", "xaintrailles-2-evil").english("la-hire-1@d").fallen("la-hire-1", Status.DESTROYED);
        assertThat(scene.attack("sergeants", "b").play("kill").dice()).isEqualTo("BR");
    }

    @Test
    void aBlankLetsGillesDeRaisRerollADie() {
        assertThat(melee("gilles-de-rais-1", "post").play("kill shield blank").moves())
                .contains("luck gilles-de-rais-1 red-shield");
        assertThat(melee("gilles-de-rais-1", "post").play("kill shield shield").moves("luck"))
                .isEmpty();
        assertThat(melee("gilles-de-rais-2-good", "post")
                        .play("kill kill shield blank")
                        .moves("luck"))
                .hasSize(2);
    }

    @Test
    void jeanDeMetzPaysALegendTokenToTurnHisDefenceKillIntoAShield() {
        Scene scene = duel("sergeants", "metz")
                .give(1, 1, Resource.LEGEND)
                .attack("sergeants", "b")
                .play("kill; kill; guard metz red-kill");
        assertThat(scene.health("metz")).isEqualTo(2);
        assertThat(scene.status("sergeants")).isEqualTo(Status.STANDING);
    }

    @Test
    void unitsWithRichemontLoseImpetuous() {
        assertThat(duel("gascons", "dummy")
                        .french("richemont-1@a")
                        .attack("gascons", "b")
                        .play("pass; kill")
                        .moves())
                .containsExactly("advance gascons b", "pass");
    }

    @Test
    void troopsWithTalbotHaveChargeAndWithTheEvilTalbotOnlyHounds() {
        Function<String, List<String>> chargers = talbot -> Scene.field()
                .french(talbot + "@a", "dummy@a", "war-hounds@a", "post@a")
                .english("pikemen@e")
                .play("order charge a")
                .view(0)
                .yetToAct()
                .map(unit -> unit.id().name())
                .toList();
        assertThat(chargers.apply("talbot-1")).containsExactly("talbot-1", "dummy", "war-hounds");
        assertThat(chargers.apply("talbot-2-evil")).containsExactly("talbot-2-evil", "war-hounds");
    }

    @Test
    void charactersWithScalesHaveDodge() {
        Scene scene = duel("sergeants", "wandonne")
                .english("scales-1@b")
                .attack("sergeants", "b")
                .play("kill; blank; kill");
        assertThat(List.of(scene.health("wandonne"), scene.health("scales-1"))).containsExactly(2, 1);
    }

    @Test
    void luxembourgDefendsWithAnExtraDieWhenAlone() {
        assertThat(melee("sergeants", "luxembourg-1").play("kill").dice()).isEqualTo("WW");
        assertThat(duel("sergeants", "luxembourg-1")
                        .english("dummy@b")
                        .attack("sergeants", "b")
                        .play("kill")
                        .dice())
                .isEqualTo("W");
    }

    @Test
    void loreCommandsOnlyCavalry() {
        Scene scene = Scene.field()
                .french("lore-1@a", "dummy@b", "mounted-knights@b")
                .english("post@e")
                .activate("lore-1");
        assertThat(scene.moves("command")).containsExactly("command lore-1 mounted-knights");
    }

    private static Scene campWith(String helper) {
        Scene scene = Scene.field().french(helper + "@c", "dummy*3@a").english("post@e");
        return List.range(1, 4)
                .foldLeft(scene, (s, i) -> s.fallen("dummy-" + i, Status.DISRUPTED))
                .toCamp();
    }

    @ParameterizedTest
    @ValueSource(strings = {"joan-1", "joan-2-good"})
    void joanTurnsEveryDelayedRallyIntoARally(String joan) {
        Scene scene = campWith(joan).play("delayed-rally; delayed-rally");
        assertThat(List.of(scene.area("dummy-1"), scene.area("dummy-2"))).containsExactly("a", "a");
    }

    @Test
    void theStandardBearerTurnsOneDisruptedResultIntoARally() {
        Scene scene = campWith("standard-bearer").play("disrupted; rally dummy-1 c; disrupted");
        assertThat(List.of(scene.status("dummy-1"), scene.status("dummy-2")))
                .containsExactly(Status.STANDING, Status.DISRUPTED);
    }

    @Test
    void theBonesetterRerollsTheDoomDieOnceEachForTwoAllies() {
        Scene scene = campWith("bonesetter").play("death; reroll splints; death; death; reroll splints; rally; death");
        assertThat(List.range(1, 4).map(i -> scene.status("dummy-" + i)))
                .containsExactly(Status.DESTROYED, Status.STANDING, Status.DESTROYED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "field", "village", "forest", "marsh"})
    void aTraitCanDependOnTheTerrainThatItsUnitStandsOn(String terrain) {
        for (String ground : List.of("plain", "field", "village", "forest", "marsh")) {
            Scene scene = Scene.row(ground, "plain")
                    .withBox(
                            "{'cards': {'dummy': {'attack': 'W', 'traits': {'native': {'rule': 'add', 'roll': 'attack', 'dice': 'R', 'if': 'in-"
                                    + terrain + "'}}}}}")
                    .french("dummy@a")
                    .english("post@b")
                    .attack("dummy", "b");

            assertThat(scene.dice()).isEqualTo(ground.equals(terrain) ? "RW" : "W");
        }
    }
}

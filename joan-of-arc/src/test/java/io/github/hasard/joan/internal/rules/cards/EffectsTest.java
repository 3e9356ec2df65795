package io.github.hasard.joan.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When an effect is offered and whom it reaches, on cards made for the purpose. */
class EffectsTest {

    /** A character in b with one power. */
    private static Scene mage(String power) {
        return Scene.row("plain", "plain 3", "village house", "plain", "plain")
                .withBox(
                        "{'cards': {'mage': {'name': 'Mage', 'kind': 'character', 'attack': 'R', 'health': 3, 'powers': {'spell': {"
                                + power + "}}}}}")
                .french("mage@b");
    }

    private static Scene casting(String target, String effect) {
        return mage("'when': 'own-turn', " + (target.isEmpty() ? "" : "'target': {" + target + "}, ") + "'effect': "
                + effect);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'do': 'heal'}",
                "{'do': 'attack'}",
                "{'do': 'rally'}",
                "{'do': 'pick-legend'}",
                "{'do': 'lose', 'xp': 1}",
                "{'do': 'change-order', 'from': 'interruption'}",
                "{'do': 'volley', 'card': 'bowmen'}",
                "{'do': 'doom', 'on': 'rally', 'then': {'do': 'heal'}}"
            })
    void aPowerThatWouldDoNothingIsNotOffered(String effect) {
        assertThat(casting("", effect).english("post@e").moves("power")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'side': 'ally'|mage dummy bowmen
            'side': 'ally', 'kind': 'troop'|dummy bowmen
            'side': 'ally', 'within': 1|mage dummy
            'side': 'enemy'|post other-dummy
            """)
    void aPowerIsAimedAtOneOfTheUnitsThatItsTargetDescribes(String target, String units) {
        Scene scene = casting(target, "{'do': 'boost', 'attack': 'R'}")
                .french("dummy@a", "bowmen@d")
                .english("post@e", "dummy@e")
                .play("power mage spell");
        assertThat(scene.asked()).isEqualTo("french");
        assertThat(scene.moves().map(move -> move.substring("target ".length())).mkString(" "))
                .isEqualTo(units);
    }

    @Test
    void aPowerLeavesNoTraceOfItsTargetBehind() {
        Scene scene = casting("'side': 'ally'", "{'do': 'gain', 'xp': 1}")
                .french("dummy@a")
                .english("post@e");
        Function<String, World> after = unit -> casting("'side': 'ally'", "{'do': 'gain', 'xp': 1}")
                .french("dummy@a")
                .english("post@e")
                .play("power mage spell; target " + unit)
                .world();
        assertThat(after.apply("dummy")).isEqualTo(after.apply("mage")).isNotEqualTo(scene.world());
    }

    @Test
    void aPowerThatCostsSomethingIsAChoiceEvenAtUpkeep() {
        Supplier<Scene> upkeep =
                () -> mage("'when': 'upkeep', 'cost': {'xp': 1}, 'effect': {'do': 'gain', 'legend': 1}")
                        .english("post@e")
                        .give(0, 1, Resource.XP)
                        .toUpkeep();
        assertThat(upkeep.get().moves()).containsExactly("power mage spell", "pass");
        assertThat(upkeep.get().play("pass").stock(0, Resource.LEGEND)).isZero();
    }

    @Test
    void aSummonsBringsOnlyAsManyAsFitAndNumbersThemAfterTheRoster() {
        Supplier<Scene> scene = () ->
                casting("", "{'do': 'summon', 'card': 'dummy', 'count': 5}").english("post@e");
        assertThat(scene.get()
                        .play("power mage spell")
                        .view(0)
                        .units()
                        .map(unit -> unit.id().name() + ": " + unit.id()))
                .containsExactly("mage: Mage", "post: Post", "dummy-3: Dummy 3", "dummy-4: Dummy 4");
        assertThat(scene.get().french("bowmen*2@b").moves("power")).isEmpty();
    }

    @Test
    void noTroopIsTakenOverIntoAFullArea() {
        Supplier<Scene> scene =
                () -> casting("'side': 'enemy'", "{'do': 'take-over'}").english("dummy@e");
        assertThat(scene.get().play("power mage spell").told())
                .contains("Dummy now obeys the French player.", "Dummy is lured to B.");
        assertThat(scene.get().french("bowmen*2@b").moves("power")).isEmpty();
    }

    @Test
    void noVolleyReachesIndoors() {
        assertThat(casting("'side': 'enemy'", "{'do': 'volley', 'card': 'bowmen'}")
                        .english("post@c-in")
                        .moves("power"))
                .isEmpty();
    }

    @Test
    void theRallyPointMovesOnlyToAnotherAreaOutOfDoors() {
        Function<String, Scene> in = area ->
                casting("", "{'do': 'move-rally-point'}").english("post@e").put("mage@" + area);
        assertThat(List.of("a", "c-in").flatMap(area -> in.apply(area).moves("power")))
                .isEmpty();
        assertThat(in.apply("c").play("power mage spell").told()).contains("The French place their rally point in C.");
    }

    @Test
    void stakesArePlantedOnceInAnAreaAndDoNothingAgainstShots() {
        Scene scene = Scene.field()
                .french("bowmen*2@a")
                .english("crossbowmen@b")
                .activate("bowmen-1")
                .play("power bowmen-1 stakes");
        assertThat(scene.moves("power")).isEmpty();
        assertThat(scene.play("pass; pass")
                        .activate("crossbowmen")
                        .play("shoot crossbowmen a; kill")
                        .dice())
                .isEqualTo("W");
    }

    @Test
    void aDoomRollForAPowerMayBeRerolledUnlessItSucceeds() {
        Function<String, Scene> rolled =
                face -> casting("", "{'do': 'doom', 'on': 'rally', 'then': {'do': 'gain', 'xp': 1}}")
                        .english("post@e")
                        .give(0, 1, Resource.REROLL)
                        .play("power mage spell; " + face);
        assertThat(rolled.apply("rally").stock(0, Resource.XP)).isEqualTo(1);
        assertThat(rolled.apply("death").moves()).containsExactly("reroll token", "pass");
        assertThat(rolled.apply("death").told()).contains("The French player rolls the Doom die for a power: Death.");
    }

    @Test
    void aLossInASequenceTakesNothingFromAPlayerWhoHasTooLittle() {
        assertThat(casting("", "[{'do': 'lose', 'xp': 2}, {'do': 'heal'}, {'do': 'gain', 'xp': 1}]")
                        .english("post@e")
                        .give(0, 1, Resource.XP)
                        .play("power mage spell")
                        .stock(0, Resource.XP))
                .isEqualTo(2);
    }

    @Test
    void anEnemyWithNoGreyOrderLosesAnotherAndOneWithNoOrderNothing() {
        Scene scene = casting(
                        "", "[" + List.fill(4, "{'do': 'enemy-loses-order'}").mkString(",") + "]")
                .english("post@e")
                .give(1, -3, Resource.ACTIVATION)
                .give(1, -3, Resource.REACTIVATION);
        assertThat(scene.play("power mage spell").view(1).purse(scene.view(1).seat()))
                .isEqualTo(Purse.empty());
    }

    @Test
    void thePlayerChoosesAmongTheDiscardsAndMayNotChangeAnOrderToItsOwnColour() {
        Scene scene = casting("", "[{'do': 'pick-legend'}, {'do': 'change-order', 'from': 'charge'}]")
                .english("post@e")
                .edit(world -> world.with(new LegendCards.Discards(List.of("ambush", "miracle", "miracle"))))
                .play("power mage spell");
        assertThat(scene.moves()).containsExactly("ambush", "miracle");
        assertThat(scene.play("miracle").moves())
                .containsExactly(
                        "change charge activation", "change charge interruption", "change charge reactivation");
        assertThat(scene.stock(0, Resource.CARDS)).isEqualTo(1);
    }

    @Test
    void theDiscardsReturnWhenThePileRunsOutAndWithEveryCardInHandNoneIsDrawn() {
        String none = List.of(
                        "blessed-blade",
                        "shield-of-faith",
                        "miracle",
                        "forced-march",
                        "sudden-fury",
                        "false-orders",
                        "rain-of-arrows",
                        "call-to-the-colours",
                        "tireless",
                        "old-campaigner")
                .map(card -> "'" + card + "': null")
                .mkString(",");
        Scene scene = Scene.field()
                .withBox("{'legendCards': {" + none
                        + "}, 'warCouncilCards': {'drill': {'effect': {'xp': null, 'cards': 3}}}}")
                .french("dummy@a")
                .english("post@e")
                .holding("providence")
                .play("legend providence")
                .toUpkeep()
                .play("muster drill vigil; council drill");
        assertThat(scene.refusal("providence")).isEqualTo("impossible-roll");
        assertThat(scene.play("ambush; providence").asked()).isEqualTo("english");
        assertThat(scene.view(0).hand().map(LegendCard::name)).containsExactly("ambush", "providence");
    }

    @Test
    void twoCopiesOfACardAreOneMove() {
        assertThat(casting("", "{'do': 'heal'}")
                        .english("post@e")
                        .holding("forced-march")
                        .holding("forced-march")
                        .give(0, 1, Resource.LEGEND)
                        .moves("legend"))
                .containsExactly("legend forced-march");
    }

    @Test
    void aPowerCanDependOnTheTerrainOfItsTarget() {
        String effect =
                "{'do': 'if', 'when': {'is': 'terrain', 'terrain': 'village'}, 'then': {'do': 'gain', 'xp': 1}, 'else': {'do': 'hit', 'face': 'kill'}}";
        Function<String, Scene> castOn = area ->
                casting("'side': 'enemy'", effect).english("post@" + area).play("power mage spell");

        assertThat(List.of(castOn.apply("c").health("post"), castOn.apply("c").stock(0, Resource.XP)))
                .containsExactly(9, 1);
        assertThat(List.of(castOn.apply("d").health("post"), castOn.apply("d").stock(0, Resource.XP)))
                .containsExactly(8, 0);
        assertThat(castOn.apply("c").story())
                .contains("if it stands in a village, gain 1 XP; otherwise it takes a Kill");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'is': 'scenery', 'scenery': 'house'|1
            'is': 'scenery', 'scenery': 'rock'|0
            'is': 'status', 'status': 'standing'|1
            'is': 'status', 'status': 'captive'|0
            'is': 'round', 'atLeast': 1|1
            'is': 'round', 'atLeast': 2|0
            'is': 'counter', 'key': 'kept', 'atLeast': 2|1
            'is': 'counter', 'key': 'kept', 'atLeast': 3|0
            'is': 'counter', 'key': 'lost', 'atLeast': 1|0
            """)
    void dataHasTheConditionsAndCountersOfAHouseRule(String condition, int xp) {
        String effect =
                "[{'do': 'count', 'key': 'kept', 'by': 2}, {'do': 'count', 'key': 'lost'}, {'do': 'reset', 'prefix': 'lo'},"
                        + " {'do': 'if', 'when': {" + condition + "}, 'then': {'do': 'gain', 'xp': 1}}]";

        assertThat(casting("'side': 'enemy'", effect)
                        .english("post@c")
                        .play("power mage spell")
                        .stock(0, Resource.XP))
                .isEqualTo(xp);
    }

    @Test
    void dataCanHitMaulCaptureActivateAndEnd() {
        Function<String, Scene> cast =
                effect -> casting("'side': 'enemy'", effect).english("dummy@d").play("power mage spell");

        assertThat(cast.apply("{'do': 'hit', 'face': 'kill'}").stock(0, Resource.XP))
                .isEqualTo(1);
        assertThat(cast.apply("{'do': 'maul', 'name': 'wolf', 'card': 'mage', 'blank': 'push'}")
                        .dice())
                .isEqualTo("R");
        assertThat(cast.apply("{'do': 'doom', 'on': 'rally', 'then': {'do': 'heal'}, 'else': {'do': 'capture'}}")
                        .play("death")
                        .status("dummy"))
                .isEqualTo(Status.CAPTIVE);
        assertThat(cast.apply("{'do': 'end', 'how': 'miracle', 'winner': 'english'}")
                        .result()
                        .summary())
                .isEqualTo("The English win after the miracle.");
        assertThat(mage("'when': 'bonus', 'target': {'side': 'ally'}, 'effect': {'do': 'activate'}")
                        .french("dummy@e")
                        .activate("mage")
                        .play("power mage spell")
                        .moves("move dummy"))
                .containsExactly("move dummy d");
    }

    @Test
    void aConditionAboutAUnitNeedsATarget() {
        assertThat(
                        Ford.faults(
                                () -> Ford.with(
                                        "{'warCouncilCards': {'hide': {'effect': {'do': 'if', 'when': {'is': 'terrain', 'terrain': 'forest'}, 'then': {'do': 'gain', 'xp': 1}}}}}")))
                .containsExactly(
                        "warCouncilCards.hide.effect.when: This condition is about a unit, so its card needs a target.");
    }
}

package io.github.hasard.unpourtous.internal.rules.combat;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightTest {
    private static final String A_ATTACKS = "split B1 attack 1 parry 0";
    private static final String A_PARRIES = "split B1 attack 0 parry 1";
    private static final String B_ATTACKS = "split A1 attack 1 parry 0";
    private static final String B_PARRIES = "split A1 attack 0 parry 1";

    /** A1 lands one hit, with a 4, on a foe who fails to parry. */
    private static Scene hit(Scene scene) {
        return scene.fight(A_ATTACKS, B_PARRIES, "4", "1");
    }

    private static Scene hit(Member first, Member second) {
        return hit(contact(first, second).withReserves());
    }

    /** That hit fails to wound, and A1 has won. */
    private static Scene won(Scene scene) {
        return hit(scene).play("1");
    }

    private static Scene pair() {
        return contact(man("rapier"), man("rapier"));
    }

    @Test
    void aDieSucceedsAtOrAboveFightingAndAParryCancelsAnAttack() {
        assertThat(pair().fight(A_ATTACKS, B_PARRIES, "3", "1").events(FightEvent.Landed.class))
                .isEmpty();
        assertThat(pair().fight(A_ATTACKS, B_PARRIES, "6", "4").events(FightEvent.Landed.class))
                .isEmpty();
        assertThat(pair().fight(A_ATTACKS, B_PARRIES, "4", "3").events(FightEvent.Landed.class))
                .hasSize(1);
    }

    @Test
    void blowsAreSimultaneousSoBothMayFall() {
        Scene scene = pair().fight(A_ATTACKS, B_ATTACKS, "4", "4", "4", "4");
        assertThat(scene.result().ending()).isEqualTo("defeat");
        assertThat(scene.result().winners()).isEmpty();
    }

    @Test
    void theLoserOfAFightStillWoundsWithHisHits() {
        Scene scene = contact(man("rapier", "dagger"), man("rapier"))
                .withReserves()
                .fight("split B1 attack 2 parry 0", B_ATTACKS, "4 4", "4", "1", "1", "4");
        assertThat(scene.is("A1", Status.OUT_OF_ACTION)).isTrue();
    }

    @Test
    void aSplitIsSecretUntilEveryoneHasChosen() {
        Scene attacking = pair().fight(A_ATTACKS);
        Scene parrying = pair().fight(A_PARRIES);
        Seat second = GAME.seat("second");
        assertThat(GAME.view(attacking.state(), second)).isEqualTo(GAME.view(parrying.state(), second));
        assertThat(GAME.view(attacking.state(), second).toJson())
                .isEqualTo(GAME.view(parrying.state(), second).toJson());
        assertThat(attacking.events(Event.class)).isEqualTo(parrying.events(Event.class));
        assertThat(GAME.view(attacking.state(), GAME.seat("first"))
                        .split(FighterId.parse("A1"))
                        .get()
                        .attacks())
                .isEqualTo(1);
        assertThat(attacking.play(B_PARRIES).events(FightEvent.Revealed.class)).hasSize(2);
    }

    @Test
    void diceAreSplitInAnyWayAmongSeveralFoesAndAParryWorksOnlyAgainstItsOwn() {
        Scene scene = contact(with(man("rapier"), Characteristic.ATTACKS, 3), man())
                .b(man(), "9,10")
                .fight();
        assertThat(scene.verdict("split B1 attack 1 parry 0 and B2 attack 1 parry 0"))
                .isEqualTo("wrong-dice");
        assertThat(scene.verdict("split B1 attack 1 parry 0 and B1 attack 2 parry 0"))
                .isEqualTo("no-such-foe");
        scene.play("split B2 attack 1 parry 0 and B1 attack 0 parry 2", B_ATTACKS, B_ATTACKS, "1", "6 6", "6", "6");
        assertThat(scene.events(FightEvent.Landed.class))
                .map(FightEvent.Landed::text)
                .containsExactly("Man (B2) lands 1 hit on Man (A1).");
    }

    @Test
    void theSideWithTheDropChoosesTheOrderOfFights() {
        Scene scene = pair().a(man(), "10,20").b(man(), "11,20").fight();
        assertThat(scene.moves()).containsExactly("fight A1", "fight A2");
        assertThat(scene.play("fight A2").asked()).endsWith("(A2)");
    }

    /** Grit 3 needs a 5 from Strength 2 and a 4 from 3; Grit 4 needs a 5 from Strength 3 and a 4 from 4. */
    @ParameterizedTest
    @CsvSource({
        "dagger,4,5",
        "club,4,5",
        "hand-axe,4,5",
        "rapier,4,5",
        "cutlass,4,5",
        "fork,4,4",
        "halberd,4,4",
        "caliver,4,5",
        "musket,4,5",
        "rapier,3,4",
        "bow,3,5"
    })
    void eachHandWeaponStrikesAtItsStrengthAndFistsAtOneLess(String weapon, int grit, int needed) {
        assertThat(hit(man(weapon), with(man(), Characteristic.GRIT, grit)).asked())
                .endsWith("to wound Man (B1), needing " + needed);
    }

    @ParameterizedTest
    @CsvSource({
        "rapier,dagger,2",
        "cutlass,dagger,2",
        "hand-axe,cutlass,2",
        "dagger,dagger,2",
        "halberd,dagger,1",
        "fork,dagger,1",
        "musket,dagger,1",
        "caliver,dagger,1",
        "cutlass,pistol,1"
    })
    void twoOneHandedWeaponsGiveOneMoreDie(String one, String other, int dice) {
        assertThat(contact(man(one, other), man()).fight().dice("A1")).isEqualTo(dice);
    }

    @Test
    void aFighterChoosesBetweenAHalberdAndTwoBlades() {
        assertThat(contact(man("halberd", "rapier", "dagger"), man()).fight().moves())
                .containsExactly("wield halberd", "wield rapier dagger");
    }

    @Test
    void aMaimedArmHoldsOneLightWeapon() {
        Scene scene =
                contact(man("halberd", "rapier", "dagger", "maimed-arm"), man()).fight();
        assertThat(scene.events(FightEvent.Readied.class).get(0).weapons()).isEqualTo("rapier");
    }

    @Test
    void standingHigherThanAFoeGivesOneMoreDie() {
        Scene scene = pair().on(feature(Terrain.PLATFORM, "8,8", "10.4,12", 50)).fight();
        assertThat(scene.dice("A1")).isEqualTo(2);
        assertThat(scene.dice("B1")).isEqualTo(1);
    }

    @Test
    void onlyChargingAnEngagedFoeGivesOneMoreDie() {
        assertThat(apart(man(), 4, man()).move("select A1", "charge B1").dice("A1"))
                .isEqualTo(1);
        Scene scene = apart(man(), 4, man()).a(man(), "16,10").move("select A1", "charge B1");
        assertThat(scene.dice("A1")).isEqualTo(2);
        assertThat(scene.dice("A2")).isEqualTo(1);
    }

    @Test
    void aClubKnocksOutWithAnyHitAndTheVictimWakesOnAFour() {
        Scene scene = won(contact(man("club"), man()).withReserves()).play("pass");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isTrue();
        scene.play("3").idleUntil("Split").play(A_PARRIES, "1");
        assertThat(scene.events(FightEvent.Thrown.class))
                .filteredOn(dice -> dice.fighter().id().side() == Side.SECOND)
                .hasSize(1);
        assertThat(scene.play("4").is("B1", Status.UNCONSCIOUS)).isFalse();
        assertThat(scene.is("B1", Status.LYING)).isTrue();
    }

    @Test
    void aClubInTheOtherHandLendsItsConcussionToOneDieOnly() {
        Supplier<Scene> both = () -> contact(man("rapier", "club"), man())
                .fight("wield rapier club", "split B1 attack 2 parry 0", B_PARRIES);
        assertThat(both.get().play("6", "1", "1", "1").is("B1", Status.UNCONSCIOUS))
                .isFalse();
        assertThat(both.get().play("1", "6", "1", "1").is("B1", Status.UNCONSCIOUS))
                .isTrue();
    }

    @Test
    void aHelmetSavesAgainstBeingKnockedOutOnAFour() {
        assertThat(hit(man("club"), man("helmet")).play("4", "1").is("B1", Status.UNCONSCIOUS))
                .isFalse();
        assertThat(hit(man("club"), man("helmet")).play("3", "1").is("B1", Status.UNCONSCIOUS))
                .isTrue();
    }

    @Test
    void aBreastplateAddsOneToGritAndFistsGiveItASave() {
        assertThat(hit(man("rapier"), man("breastplate"))
                        .play("4")
                        .fighter("B1")
                        .wounds())
                .isEqualTo(1);
        assertThat(hit(man("rapier"), man("breastplate"))
                        .play("5")
                        .fighter("B1")
                        .wounds())
                .isZero();
        assertThat(hit(man(), man("breastplate")).play("5", "6").fighter("B1").wounds())
                .isEqualTo(1);
    }

    @Test
    void aLoadedPistolWithARapierIsOneMoreAttackAtItsOwnStrength() {
        Scene scene = contact(with(man("rapier", "pistol"), Characteristic.STRENGTH, 2), man())
                .fight("wield rapier pistol");
        assertThat(scene.moves()).containsExactly("split B1 attack 2 parry 0", "split B1 attack 1 parry 1");
        scene.play("split B1 attack 1 parry 1", B_PARRIES, "4", "1", "1");
        assertThat(scene.asked()).endsWith("to wound Man (B1), needing 4");
        assertThat(scene.fighter("A1").gear().last().load()).isEqualTo(Load.EMPTY);
    }

    @Test
    void aPistolMisfiresInAFightToo() {
        Scene scene = contact(man("rapier", "pistol"), man())
                .fight("wield rapier pistol", "split B1 attack 1 parry 1", B_PARRIES, "1", "2");
        assertThat(scene.fighter("A1").gear().last().load()).isEqualTo(Load.FOULED);
    }

    @Test
    void aManOnTheGroundOnlyParriesAndRisesIfNoHitLands() {
        assertThat(pair().where("B1", Status.LYING).fight(A_ATTACKS, "4", "4").is("B1", Status.LYING))
                .isFalse();
        assertThat(pair().where("B1", Status.LYING)
                        .fight(A_ATTACKS, "4", "3", "1")
                        .is("B1", Status.LYING))
                .isTrue();
    }

    @Test
    void theWinnerMayPushHisFoeBackAnInch() {
        Scene scene = won(pair());
        assertThat(scene.verdict("push A1 B1 11.5,10")).isEqualTo("not-away");
        assertThat(scene.verdict("push A1 B1 11.8,10.6")).isEqualTo("legal");
        assertThat(scene.play("push A1 B1 12,10").isEngaged("A1")).isFalse();
        assertThat(scene.fighter("B1").at()).isEqualTo(at("12,10"));
    }

    @Test
    void theWinnerMaySwapPlacesAndStayEngaged() {
        Scene scene = won(pair()).play("swap A1 B1");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("11,10"));
        assertThat(scene.fighter("B1").at()).isEqualTo(at("10,10"));
        assertThat(scene.isEngaged("A1")).isTrue();
    }

    @Test
    void theWinnerMayStepAnInchAway() {
        Scene scene = won(pair());
        assertThat(scene.verdict("step-away A1 8.99,10")).isEqualTo("not-away");
        assertThat(scene.verdict("step-away B1 12,10")).isEqualTo("no-such-manoeuvre");
        assertThat(scene.play("step-away A1 9,10").isEngaged("A1")).isFalse();
    }

    @Test
    void aSwapMayNotPutEitherManAgainstAnEnemyFromOutsideTheFight() {
        assertThat(won(pair().b(man(), "12,10")).verdict("swap A1 B1")).isEqualTo("no-such-manoeuvre");
        assertThat(won(pair().a(man(), "9,10")).verdict("swap A1 B1")).isEqualTo("no-such-manoeuvre");
    }

    @Test
    void aManWhoseSpringSpentHisTurnNeitherChargesFreelyNorFiresAtACharger() {
        assertThat(won(pair().a(man(), "13.9,10").where("A2", Status.SPENT))
                        .play("push A1 B1 12,10")
                        .asked())
                .contains("the Drop");
        assertThat(apart(man(), 4, man("pistol", "fast-shooter"))
                        .where("B1", Status.SPENT)
                        .move("select A1", "charge B1")
                        .isEngaged("A1"))
                .isTrue();
    }

    @Test
    void aFatalPushIsThePushersVictim() {
        Scene scene = won(pair().withReserves().on(feature(Terrain.PLATFORM, "8,8", "11.5,12", 150)))
                .play("push A1 B1 12,10", "4");
        assertThat(scene.fighter("A1").victims()).isEqualTo(1);
    }

    @Test
    void thePistolGoesAgainstTheFirstFoeThatTheSplitNames() {
        Scene scene = contact(man("rapier", "pistol"), man())
                .b(man(), "9,10")
                .fight(
                        "wield rapier pistol",
                        "split B2 attack 1 parry 0 and B1 attack 1 parry 0",
                        B_PARRIES,
                        B_PARRIES,
                        "2");
        assertThat(scene.events(FightEvent.Thrown.class).get(0).text()).contains("attacks Man (B2) with his pistol");
    }

    @Test
    void aTieLeavesEveryoneWhereHeIs() {
        Scene scene = pair().fight(A_ATTACKS, B_ATTACKS, "4", "4", "1", "1");
        assertThat(scene.asked()).contains("the Drop");
        assertThat(scene.isEngaged("A1")).isTrue();
    }

    @Test
    void aManPushedWithinAnInchOfAFreshEnemyMayBeChargedAtOnceWithOneMoreDie() {
        Scene scene = won(pair().a(man(), "13.9,10")).play("push A1 B1 12,10", "free-charge A2 B1");
        assertThat(scene.asked()).isEqualTo("Split the dice of Man (A2)");
        assertThat(scene.dice("A2")).isEqualTo(2);
        assertThat(won(pair().a(man(), "14,10")).play("push A1 B1 12,10").asked())
                .contains("the Drop");
    }

    @Test
    void eitherSwappedManMayBeChargedByAFreshEnemy() {
        Scene scene = won(pair().a(man(), "8.5,10").b(man(), "12.5,10"))
                .play("swap A1 B1", "free-charge A2 B1", "free-charge B2 A1");
        assertThat(scene.dice("A2")).isEqualTo(2);
        assertThat(scene.dice("B2")).isEqualTo(2);
    }

    @Test
    void aWinnerWhoStepsWithinAnInchOfAFreshEnemyMayChargeHimButOnlyOnceATurn() {
        Scene scene = won(pair().b(man(), "7.5,10")).play("step-away A1 9,10", "free-charge A1 B2");
        assertThat(scene.dice("A1")).isEqualTo(2);
        scene.play("split B2 attack 2 parry 0", B_PARRIES, "4 1", "1", "1", "step-away A1 9.5,10");
        assertThat(scene.asked()).contains("the Drop");
    }

    @Test
    void aManPushedOffARoofFallsWithAHitAndOneForEachInchBeyondHisHeight() {
        Scene scene = won(pair().on(feature(Terrain.PLATFORM, "8,8", "11.5,12", 300)))
                .play("push A1 B1 12,10", "1", "1", "1");
        assertThat(scene.events(TurnEvent.Tested.class))
                .filteredOn(test -> test.trial() == Trial.FALLING)
                .hasSize(3);
        assertThat(scene.asked()).contains("the Drop");
        assertThat(scene.fighter("B1").elevation()).isZero();
        assertThat(scene.is("B1", Status.LYING)).isTrue();
    }

    @Test
    void aManWithHisBackToAWallCannotBePushedAndIsTrappedOnlyByRuling() {
        Feature wall = feature(Terrain.WALL, "11.5,5", "12,15", 300);
        assertThat(won(pair().on(wall)).moves())
                .noneMatch(move -> move.startsWith("push"))
                .contains("swap A1 B1");
        assertThat(won(pair().on(wall).under(Ruling.TRAPPED, true)).asked()).contains("to wound");
    }

    @Test
    void botteGasconneGivesADieForEachFoe() {
        assertThat(contact(man("botte-gasconne"), man()).fight().dice("A1")).isEqualTo(2);
        assertThat(contact(man("botte-gasconne"), man())
                        .b(man(), "9,10")
                        .fight()
                        .dice("A1"))
                .isEqualTo(3);
        assertThat(contact(man("botte-gasconne"), man())
                        .under(Ruling.BOTTE_SKIPS_FIRST_FOE, true)
                        .fight()
                        .dice("A1"))
                .isEqualTo(1);
    }

    @Test
    void aFearlessSwordsmanHasADieMoreWhenHeCharges() {
        assertThat(apart(man("fearless-swordsman"), 4, man())
                        .move("select A1", "charge B1")
                        .dice("A1"))
                .isEqualTo(2);
        assertThat(apart(man("fearless-swordsman"), 4, man())
                        .a(man(), "16,10")
                        .move("select A1", "charge B1")
                        .dice("A1"))
                .isEqualTo(3);
        assertThat(contact(man("fearless-swordsman"), man()).fight().dice("A1")).isEqualTo(1);
    }

    @Test
    void aCoupDeJarnacHalvesItsVictimsMove() {
        Scene scene = hit(man("rapier", "coup-de-jarnac"), with(man(), Characteristic.WOUNDS, 2))
                .play("4", "step-away A1 9,10", "1 6", "select B1");
        assertThat(scene.verdict("move 14,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 14.01,10")).isEqualTo("too-far");
    }

    @Test
    void botteFlorentineGivesADieThatMustParry() {
        Scene scene = contact(man("botte-florentine"), man()).fight();
        assertThat(scene.moves()).containsExactly("split B1 attack 1 parry 1", "split B1 attack 0 parry 2");
        assertThat(scene.verdict("split B1 attack 2 parry 0")).isEqualTo("bound-dice");
    }

    @ParameterizedTest
    @CsvSource({"4,false", "5,true", "6,true"})
    void fineLameDisarmsOnAFiveOrASix(String roll, boolean disarmed) {
        Scene scene = contact(man("rapier", "fine-lame"), man("rapier")).fight(A_ATTACKS, B_PARRIES, roll, "1", "1");
        assertThat(scene.fighter("B1").gear().head().dropped()).isEqualTo(disarmed);
    }

    @ParameterizedTest
    @CsvSource({
        "rapier, dagger, false, 2",
        "rapier, dagger, true, 3",
        "dagger, cutlass, true, 3",
        "hand-axe, dagger, true, 2",
        "rapier, hand-axe, true, 2",
        "dagger, dagger, true, 2"
    })
    void byARulingADaggerBesideARapierOrACutlassGivesADieOfItsOwn(String one, String other, boolean on, int dice) {
        assertThat(contact(man(one, other), man())
                        .under(Ruling.DAGGER_ADDS_A_DIE, on)
                        .fight()
                        .dice("A1"))
                .isEqualTo(dice);
    }

    @Test
    void aDaggerThatGivesADieIsTakenBeforeAHandAxe() {
        Scene scene = contact(man("hand-axe", "cutlass", "dagger"), man())
                .under(Ruling.DAGGER_ADDS_A_DIE, true)
                .fight();
        assertThat(scene.told())
                .contains(
                        "Man (A1) has 3 dice with his cutlass and dagger (1 for Attacks, 1 for two weapons, 1 for the dagger).");
    }

    @Test
    void parriesTakeTheLowestAttacksFirst() {
        Scene scene = contact(man("rapier", "club"), man("rapier"))
                .fight("wield club rapier", "split B1 attack 2 parry 0", B_PARRIES, "6", "4", "4", "1");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isTrue();
        scene = contact(man("rapier", "club"), man("rapier"))
                .fight("wield club rapier", "split B1 attack 2 parry 0", B_PARRIES, "4", "6", "4", "1");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isFalse();
    }

    @Test
    void botteDeNeversAddsOneToWoundInAFight() {
        assertThat(hit(man("rapier", "botte-de-nevers"), man()).asked()).endsWith("needing 3");
        assertThat(hit(man("rapier", "deadeyed"), man()).asked()).endsWith("needing 4");
    }

    @Test
    void aVeteranSoldierWinsTiesUnlessHeFacesAnother() {
        assertThat(contact(man(), man("veteran-soldier"))
                        .fight(A_PARRIES, B_PARRIES, "1", "1")
                        .moves())
                .contains("swap B1 A1");
        assertThat(contact(man("veteran-soldier"), man("veteran-soldier"))
                        .fight(A_PARRIES, B_PARRIES, "1", "1")
                        .asked())
                .contains("the Drop");
    }

    @Test
    void aManWithReparteeIsWoundedOnlyAfterAPluckTest() {
        assertThat(hit(man("rapier"), man("repartee")).play("3 4").asked()).contains("to wound");
        assertThat(hit(man("rapier"), man("repartee")).play("3 3").asked()).startsWith("The fight is won");
    }

    @Test
    void dodgingDoesNotHelpInAFight() {
        assertThat(hit(man("rapier"), man("dodge")).play("4").is("B1", Status.OUT_OF_ACTION))
                .isTrue();
    }

    @Test
    void aFightIsUnsettledFromItsFirstSplitToItsLastWound() {
        Scene scene = pair().fight();
        assertThat(GAME.isSettled(scene.state())).isTrue();
        for (String play : List.of(A_ATTACKS, B_PARRIES, "4", "1")) {
            assertThat(GAME.isSettled(scene.play(play).state())).isFalse();
        }
        assertThat(GAME.isSettled(scene.play("1").state())).isTrue();
    }
}

package io.github.hasard.unpourtous.internal.rules.shooting;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Odds;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShootingTest {
    private static final Feature LOW_WALL =
            feature(Terrain.OBSTACLE, "14,5", "14.2,15", 75).withCover(4);

    private static Scene aim(String weapon, Member target, String... skills) {
        return apart(Array.of(skills).map(RULES::skill).foldLeft(man(weapon), Member::knowing), 5, target)
                .withReserves();
    }

    private static Scene fired(String weapon, Member target, String... skills) {
        return aim(weapon, target, skills).shoot("select A1", "shoot B1 " + weapon);
    }

    private static Load load(Scene scene) {
        return scene.fighter("A1").gear().head().load();
    }

    @Test
    void aShotHitsOnShootingAndWoundsOnTheChart() {
        assertThat(fired("bow", man()).play("3").fighter("B1").wounds()).isEqualTo(1);
        assertThat(fired("bow", man()).play("4", "3").fighter("B1").wounds()).isEqualTo(1);
        assertThat(fired("bow", man()).play("4", "4").is("B1", Status.OUT_OF_ACTION))
                .isTrue();
        assertThat(fired("bow", man()).play("4", "4").fighter("A1").victims()).isEqualTo(1);
    }

    /** Against Grit 4, Strength 3 needs a 5 and Strength 4 a 4. */
    @ParameterizedTest
    @CsvSource({
        "stone,6,5",
        "mug,6,5",
        "throwing-dagger,6,5",
        "bow,18,5",
        "crossbow,18,4",
        "pistol,8,5",
        "caliver,8,4",
        "musket,12,4"
    })
    void eachMissileHasItsRangeAndStrength(String weapon, int range, int wounds) {
        Member target = with(man(), Characteristic.GRIT, 4);
        Scene scene = apart(man(weapon), range, target)
                .b(man(), "10," + (11 + range) + ".01")
                .shoot("select A1");
        assertThat(scene.verdict("shoot B2 " + weapon)).isEqualTo("out-of-range");
        assertThat(scene.play("shoot B1 " + weapon, "6").asked()).endsWith("to wound Man (B1), needing " + wounds);
    }

    @Test
    void theExactOddsOfAShotComeFromTheRulesThatPlayIt() {
        // A hit (1/2), past the wall (1/2), then one wound (17/36) that a 6 does not dodge, or two (1/36) that are not
        // both dodged.
        Fraction wounds = Fraction.of(17 * 5, 36 * 6).plus(Fraction.of(35, 36 * 36));
        Scene scene = aim("pistol", man("dodge")).on(LOW_WALL).shoot("select A1");
        FighterId target = FighterId.parse("B1");
        Odds<SkirmishState> odds = Odds.after(Scene.GAME, scene.state(), new SkirmishMove.Shoot(target, "pistol"));
        assertThat(odds.of(state -> state.field().fighter(target).is(Status.OUT_OF_ACTION)))
                .isEqualTo(wounds.times(Fraction.of(1, 4)));
        assertThat(odds.of(
                        state -> state.field().fighters().head().gear().head().load() == Load.FOULED))
                .isEqualTo(Fraction.of(1, 12));
    }

    @Test
    void aStrongerArmThrowsFurtherAndHarder() {
        Scene scene = apart(with(man("throwing-dagger"), Characteristic.STRENGTH, 5), 10, man());
        assertThat(scene.shoot("select A1", "shoot B1 throwing-dagger", "4").asked())
                .endsWith("needing 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone", "mug", "throwing-dagger", "pistol", "caliver"})
    void aHalfMoveWeaponIsLostToMoreThanHalfAMove(String weapon) {
        assertThat(aim(weapon, man())
                        .move("select A1", "move 13,10", "done", "done")
                        .asked())
                .contains("to shoot");
        assertThat(aim(weapon, man())
                        .move("select A1", "move 13.01,10", "done", "done")
                        .asked())
                .contains("the Drop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bow", "crossbow", "musket"})
    void aMoveOrFireWeaponAllowsOnlyStandingUp(String weapon) {
        assertThat(aim(weapon, man())
                        .move("select A1", "move 10.01,10", "done", "done")
                        .asked())
                .contains("the Drop");
        assertThat(aim(weapon, man())
                        .where("A1", Status.LYING)
                        .move("select A1", "stand-up", "pass", "done", "done")
                        .asked())
                .contains("to shoot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossbow", "pistol", "caliver", "musket"})
    void aSlowWeaponTakesAWholeStillTurnToReload(String weapon) {
        Scene scene = fired(weapon, man()).play("2");
        assertThat(load(scene)).isEqualTo(Load.EMPTY);
        assertThat(load(scene.play("6 1", "select A1", "move 10,11").idleUntil("the Drop")))
                .isEqualTo(Load.EMPTY);
        assertThat(load(scene.play("6 1").idleUntil("the Drop"))).isEqualTo(Load.READY);
    }

    @Test
    void aBowNeedsNoReloadingAndNeverMisfires() {
        assertThat(fired("bow", man())
                        .play("1", "6 1", "done", "done", "select A1")
                        .moves())
                .contains("shoot B1 bow");
    }

    @Test
    void nobodyReloadsInATurnThatHeFights() {
        Scene scene = contact(man("pistol"), man())
                .where("A1", fighter -> fighter.withGear(fighter.gear().map(gear -> gear.with(Load.EMPTY))));
        assertThat(load(scene.fight("split B1 attack 0 parry 1", "split A1 attack 0 parry 1", "1", "1")))
                .isEqualTo(Load.EMPTY);
    }

    @Test
    void aTrickReloaderReloadsOnTheMove() {
        Scene scene = fired("musket", man(), "trick-reloader").play("2", "6 1", "select A1", "move 10,16");
        assertThat(load(scene.idleUntil("the Drop"))).isEqualTo(Load.READY);
    }

    @ParameterizedTest
    @CsvSource({"pistol,1", "pistol,2", "pistol,3", "caliver,3", "musket,3"})
    void aMisfireOfOneToThreeCostsATurnsCleaningBeforeTheReload(String weapon, String roll) {
        Scene scene = fired(weapon, man()).play("1", roll);
        assertThat(load(scene)).isEqualTo(Load.FOULED);
        assertThat(load(scene.play("6 1").idleUntil("the Drop"))).isEqualTo(Load.EMPTY);
        assertThat(load(scene.play("6 1").idleUntil("the Drop"))).isEqualTo(Load.READY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "5", "6"})
    void aMisfireOfFourToSixLeavesTheGunReadyForNextTurn(String roll) {
        assertThat(load(fired("pistol", man()).play("1", roll))).isEqualTo(Load.READY);
    }

    @Test
    void aStoneIsPickedUpAndThrownInOneTurnAndThenLiesWhereItFell() {
        Scene scene = apart(man(), 5, man()).on(table -> table.withLitter(new Litter("stone", at("13,10"))));
        scene.move("select A1", "move 12,10", "pick-up stone", "done", "select A1", "shoot B1 stone", "4", "1");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isTrue();
        assertThat(scene.fighter("A1").gear()).isEmpty();
        assertThat(scene.state().field().litter()).containsExactly(new Litter("stone", at("16,10")));
    }

    @Test
    void aMugConcussesAndBreaks() {
        Scene scene = fired("mug", man()).play("4", "1");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isTrue();
        assertThat(scene.fighter("A1").gear()).isEmpty();
        assertThat(scene.state().field().litter()).isEmpty();
    }

    @Test
    void aThrowingDaggerIsThrownOnce() {
        assertThat(fired("throwing-dagger", man()).play("2").fighter("A1").gear())
                .isEmpty();
    }

    @Test
    void aWallBlocksAShot() {
        assertThat(aim("bow", man())
                        .on(feature(Terrain.WALL, "13,9", "14,11", 300))
                        .shoot()
                        .asked())
                .contains("the Drop");
    }

    @Test
    void coverStopsAShotThatFailsItsRoll() {
        Supplier<Scene> hit = () -> aim("bow", man()).on(LOW_WALL).shoot("select A1", "shoot B1 bow", "4");
        assertThat(hit.get().play("3").asked()).contains("the Drop");
        assertThat(hit.get().play("4").asked()).contains("to wound");
    }

    @Test
    void coverThatTheShooterTouchesIsNotInHisWay() {
        Scene scene = new Scene().a(man("bow"), "13.5,10").b(man(), "16,10").on(LOW_WALL);
        assertThat(scene.shoot("select A1", "shoot B1 bow", "4").asked()).contains("to wound");
    }

    @Test
    void aManLyingBehindALowWallCannotBeSeenAndInTheOpenIsHardToHit() {
        assertThat(aim("bow", man())
                        .on(LOW_WALL)
                        .where("B1", Status.LYING)
                        .shoot()
                        .asked())
                .contains("the Drop");
        assertThat(aim("bow", man())
                        .where("B1", Status.LYING)
                        .shoot("select A1", "shoot B1 bow", "4")
                        .asked())
                .endsWith("the ground, needing 4");
    }

    @Test
    void aShotThatFailsToPassAFighterHitsHim() {
        Scene scene = aim("bow", man()).b(man(), "13,10.2").shoot("select A1", "shoot B1 bow", "4", "3", "4");
        assertThat(scene.is("B4", Status.OUT_OF_ACTION)).isTrue();
        assertThat(scene.fighter("B1").isInPlay()).isTrue();
    }

    @Test
    void nobodyShootsPastAFriendOrIntoAFightUnlessLifeIsCheap() {
        assertThat(aim("bow", man())
                        .a(man(), "13,10.2")
                        .b(man(), "10,20")
                        .shoot("select A1")
                        .verdict("shoot B1 bow"))
                .isEqualTo("friends-in-the-way");
        assertThat(aim("bow", man())
                        .a(man(), "16,11")
                        .b(man(), "10,20")
                        .shoot("select A1")
                        .verdict("shoot B1 bow"))
                .isEqualTo("friends-in-the-way");
        assertThat(aim("bow", man(), "life-is-cheap")
                        .a(man(), "13,10.2")
                        .shoot("select A1")
                        .verdict("shoot B1 bow"))
                .isEqualTo("legal");
    }

    @Test
    void aShotIntoAFightHitsTheFriendOnOneToThree() {
        Supplier<Scene> hit =
                () -> aim("bow", man(), "life-is-cheap").a(man(), "16,11").shoot("select A1", "shoot B1 bow", "4");
        Scene stray = hit.get().play("3", "4");
        assertThat(stray.is("A4", Status.OUT_OF_ACTION)).isTrue();
        assertThat(stray.fighter("A1").victims()).isZero();
        assertThat(hit.get().play("4", "4").is("B1", Status.OUT_OF_ACTION)).isTrue();
    }

    @Test
    void anEngagedFighterDoesNotShoot() {
        assertThat(contact(man("bow"), man()).b(man(), "10,15").shoot().asked()).startsWith("Split");
    }

    @Test
    void aSixThenASixIsACriticalHitOfTwoWounds() {
        Member tough = with(man(), Characteristic.WOUNDS, 3);
        assertThat(fired("bow", tough).play("4", "6", "6").fighter("B1").wounds())
                .isEqualTo(1);
        assertThat(fired("bow", tough).play("4", "6", "5").fighter("B1").wounds())
                .isEqualTo(2);
    }

    @Test
    void aSplitCellOfTheChartNeedsASixAndThenItsSecondRoll() {
        Member armoured = with(man(), Characteristic.GRIT, 8);
        assertThat(fired("bow", armoured).play("4", "6", "3").fighter("B1").wounds())
                .isEqualTo(1);
        assertThat(fired("bow", armoured).play("4", "6", "4").fighter("B1").wounds())
                .isZero();
    }

    @Test
    void aManHitButUnhurtDivesForCoverUnlessHePassesAPluckTest() {
        assertThat(fired("bow", man()).play("4", "1", "3 3").is("B1", Status.LYING))
                .isTrue();
        assertThat(fired("bow", man()).play("4", "1", "3 4").is("B1", Status.LYING))
                .isFalse();
        assertThat(aim("bow", man())
                        .under(Ruling.DIVE_FOR_COVER, false)
                        .shoot("select A1", "shoot B1 bow", "4", "1")
                        .asked())
                .contains("the Drop");
    }

    @Test
    void friendsWithinThreeInchesOfAManShotDownTestToo() {
        Scene scene = aim("bow", man())
                .b(man(), "16,14")
                .b(man(), "16,5.99")
                .shoot("select A1", "shoot B1 bow", "4", "4", "1 1");
        assertThat(scene.is("B4", Status.LYING)).isTrue();
        assertThat(scene.events(TurnEvent.Tested.class))
                .filteredOn(test -> test.trial() == Trial.UNDER_FIRE)
                .hasSize(1);
    }

    @Test
    void aSharpshooterAddsOneToHitButStillMisfires() {
        assertThat(fired("bow", man(), "sharpshooter").asked()).endsWith("to hit, needing 3");
        Scene crack = apart(with(man("pistol", "sharpshooter"), Characteristic.SHOOTING, 2), 5, man());
        assertThat(crack.shoot("select A1", "shoot B1 pistol", "1").asked()).contains("priming");
    }

    @Test
    void aMusketeerRollsAgainToHitWithAMusketOnly() {
        assertThat(fired("musket", man(), "musketeer").play("1", "4").asked()).contains("to wound");
        assertThat(fired("caliver", man(), "musketeer").play("2").asked()).contains("the Drop");
    }

    @Test
    void aDeadeyedManAddsOneToWoundWithAShot() {
        assertThat(fired("bow", man(), "deadeyed").play("4").asked()).endsWith("needing 3");
        assertThat(fired("bow", with(man(), Characteristic.WOUNDS, 2), "deadeyed")
                        .play("4", "5")
                        .asked())
                .doesNotContain("critical");
    }

    @Test
    void aDodgerIgnoresAWoundFromAShotOnASix() {
        assertThat(fired("bow", man("dodge")).play("4", "4", "6").fighter("B1").wounds())
                .isEqualTo(1);
        assertThat(fired("bow", man("dodge")).play("4", "4", "5").fighter("B1").wounds())
                .isZero();
    }

    @Test
    void aStealthyManCannotBeShotOrChargedFromBeyondSixInches() {
        assertThat(apart(man("bow"), 6, man("stealthy")).shoot().asked()).contains("to shoot");
        assertThat(apart(man("bow"), 7, man("stealthy")).shoot().asked()).contains("the Drop");
        assertThat(apart(with(man(), Characteristic.MOVE, 8), 7, man("stealthy"))
                        .move("select A1")
                        .verdict("charge B1"))
                .isEqualTo("unseen");
    }

    @Test
    void aPistolierFiresBothHisPistols() {
        assertThat(apart(man("pistol", "pistol", "pistolier"), 5, man())
                        .shoot("select A1", "shoot B1 pistol", "2")
                        .moves())
                .containsExactly("shoot B1 pistol", "pass");
        assertThat(apart(man("pistol", "pistol"), 5, man())
                        .shoot("select A1", "shoot B1 pistol", "2")
                        .asked())
                .contains("the Drop");
        assertThat(fired("pistol", man(), "pistolier").play("1", "6").asked()).contains("the Drop");
    }

    @Test
    void aFastManMayMoveADieOfInchesInsteadOfShootingButNotCharge() {
        Scene scene = apart(man("fast"), 3, man()).shoot("select A1", "dash", "4");
        assertThat(scene.verdict("move 10,14")).isEqualTo("legal");
        assertThat(scene.verdict("move 10,14.01")).isEqualTo("too-far");
        assertThat(scene.verdict("charge B1")).isEqualTo("only-walk");
    }

    @Test
    void aFastShooterFiresAtAChargerAnInchAway() {
        Supplier<Scene> charged = () -> apart(man(), 5, man("pistol", "fast-shooter"))
                .withReserves()
                .move("select A1", "charge B1 15,10", "shoot A1 pistol");
        Scene stopped = charged.get().play("4", "4");
        assertThat(stopped.is("A1", Status.OUT_OF_ACTION)).isTrue();
        assertThat(stopped.fighter("A1").at()).isEqualTo(at("14,10"));
        Scene missed = charged.get().play("2");
        assertThat(missed.isEngaged("A1")).isTrue();
        assertThat(missed.fighter("B1").gear().head().load()).isEqualTo(Load.EMPTY);
    }

    private static List<String> inTheWay(Scene scene) {
        Battlefield field = scene.position(Phase.SHOOTING);
        return Obstruction.between(field, field.fighter(FighterId.parse("A1")), field.fighter(FighterId.parse("B1")))
                .map(each -> each.name() + " " + each.roll())
                .toJavaList();
    }

    @Test
    void whatIsInTheWayIsRolledForNearestFirstAndTheFightLast() {
        Scene scene = apart(man(), 9, man())
                .b(man(), "17,10")
                .b(man(), "12,10")
                .a(man(), "21,10")
                .a(man(), "19,10")
                .on(LOW_WALL.withCover(5));
        assertThat(inTheWay(scene))
                .containsExactly("Man (B3) 4", "the obstacle 5", "Man (B2) 4", "Man (A3) in the fight 4");
    }

    @Test
    void aManIsNotInTheWayIfHeIsOffTheLineLyingOrAtTheShootersShoulder() {
        assertThat(inTheWay(apart(man(), 9, man()).b(man(), "15,10.49"))).hasSize(1);
        assertThat(inTheWay(apart(man(), 9, man()).b(man(), "15,10.5"))).isEmpty();
        assertThat(inTheWay(apart(man(), 9, man()).b(man(), "15,10").where("B2", Status.LYING)))
                .isEmpty();
        assertThat(inTheWay(apart(man(), 9, man()).a(man(), "11,10"))).isEmpty();
    }

    /** From an eye 3.5 inches up to a chest half an inch up, the line is 2 high halfway and 0.95 at 85% of the way. */
    @Test
    void aShotFromARoofPassesOverMenUntilItComesDownToTheirHeight() {
        Feature roof = feature(Terrain.PLATFORM, "9,9", "10.5,11", 250);
        assertThat(inTheWay(apart(man(), 9, man()).on(roof).b(man(), "15,10"))).isEmpty();
        assertThat(inTheWay(apart(man(), 9, man()).on(roof).b(man(), "18,10"))).isEmpty();
        assertThat(inTheWay(apart(man(), 9, man()).on(roof).b(man(), "18.5,10")))
                .hasSize(1);
        assertThat(inTheWay(apart(man(), 9, man())
                        .on(feature(Terrain.PLATFORM, "14,10.2", "16,12", 200))
                        .b(man(), "15,10.3")))
                .isEmpty();
    }

    @Test
    void aShotIsRefusedForTheRuleThatItBreaks() {
        Scene scene = apart(man("pistol", "bow"), 5, man())
                .b(man(), "10,15")
                .on(feature(Terrain.WALL, "9,12", "11,13", 300))
                .move("select A1", "move 10.5,10", "done", "select A1");
        assertThat(scene.asked()).isEqualTo("Shoot with Man (A1)");
        assertThat(scene.moves()).containsExactly("shoot B1 pistol", "pass");
        assertThat(List.of("shoot B1 bow", "shoot B1 musket", "shoot B2 pistol", "shoot B9 pistol", "shoot A1 pistol"))
                .map(scene::verdict)
                .containsExactly("moved-too-far", "not-ready", "unseen", "no-target", "no-target");
    }

    @Test
    void aManWithNoShootingNeverShootsAndOneWhoNeedsASixDoes() {
        assertThat(apart(with(man("bow"), Characteristic.SHOOTING, 7), 5, man())
                        .shoot()
                        .asked())
                .contains("the Drop");
        assertThat(apart(with(man("bow"), Characteristic.SHOOTING, 6), 5, man())
                        .shoot()
                        .asked())
                .contains("to shoot");
    }

    @Test
    void twoPistolsAreOneChoiceAndAPistoliersSecondShotIsWithAPistol() {
        Supplier<Scene> armed = () ->
                apart(man("pistol", "pistol", "bow", "pistolier"), 5, man()).shoot("select A1");
        assertThat(armed.get().moves()).containsExactly("shoot B1 pistol", "shoot B1 bow", "pass");
        Scene second = armed.get().play("shoot B1 pistol", "2");
        assertThat(second.asked()).isEqualTo("Fire the other pistol of Man (A1)");
        assertThat(second.moves()).containsExactly("shoot B1 pistol", "pass");
        assertThat(armed.get().play("shoot B1 bow", "2").asked()).contains("the Drop");
    }

    @Test
    void aLamedManDashesHalfAsFarAndALyingOneNotAtAll() {
        Scene scene = apart(man("fast"), 9, man()).where("A1", Status.LAMED).shoot("select A1", "dash", "4");
        assertThat(scene.verdict("move 12,10")).isEqualTo("legal");
        assertThat(scene.verdict("move 12.01,10")).isEqualTo("too-far");
        assertThat(apart(man("fast"), 9, man())
                        .where("A1", Status.LYING)
                        .shoot()
                        .asked())
                .contains("the Drop");
    }

    @Test
    void oneWeaponIsTendedATurnAndLoadingComesBeforeCleaning() {
        Scene scene = apart(man("pistol", "musket", "trick-reloader"), 20, man())
                .where("A1", man -> man.withGear(man.gear().zipWith(Array.of(Load.FOULED, Load.EMPTY), Gear::with)));
        assertThat(scene.fight().fighter("A1").gear().map(Gear::load)).containsExactly(Load.FOULED, Load.READY);
        assertThat(load(scene.play("6 1", "select A1", "move 9,10", "done"))).isEqualTo(Load.FOULED);
    }

    @Test
    void aHitTooWeakForTheChartCannotWound() {
        Member weak = with(man("throwing-dagger"), Characteristic.STRENGTH, 2);
        assertThat(apart(weak, 3, with(man(), Characteristic.GRIT, 10))
                        .shoot("select A1", "shoot B1 throwing-dagger", "4")
                        .told())
                .contains("Man (B1) is too tough for so weak a blow.");
    }

    @Test
    void aBonusToWoundHelpsBothRollsOfASplitCell() {
        Scene scene =
                fired("bow", with(man(), Characteristic.GRIT, 8), "deadeyed").play("4");
        assertThat(scene.asked()).endsWith("needing 5");
        assertThat(scene.play("5").asked()).endsWith("needing 3");
    }

    @Test
    void aBreastplateGivesNoSaveAgainstAShot() {
        assertThat(fired("bow", man("breastplate")).play("4", "5").is("B1", Status.OUT_OF_ACTION))
                .isTrue();
    }

    @Test
    void aManWhoIsWoundedOrFightingDoesNotDive() {
        assertThat(fired("bow", with(man(), Characteristic.WOUNDS, 2))
                        .play("4", "4")
                        .asked())
                .contains("the Drop");
        Scene fighting =
                aim("bow", man(), "life-is-cheap").a(man(), "16,11").shoot("select A1", "shoot B1 bow", "4", "4", "1");
        assertThat(fighting.asked()).startsWith("Split");
    }
}

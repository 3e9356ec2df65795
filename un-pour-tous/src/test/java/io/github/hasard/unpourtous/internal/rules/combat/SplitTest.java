package io.github.hasard.unpourtous.internal.rules.combat;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class SplitTest {
    private static final String B_PARRIES = "split A1 attack 0 parry 1";

    private static Member withDice(int attacks, String... things) {
        return with(man(things), Characteristic.ATTACKS, attacks);
    }

    private static Scene dropping(Scene scene, String... weapons) {
        return scene.where(
                "A1",
                man -> man.withGear(man.gear()
                        .map(gear -> gear.withDropped(
                                List.of(weapons).contains(gear.weapon().key())))));
    }

    @Test
    void againstTwoFoesTheMenuAttacksOneOrBothAndSpreadsItsParries() {
        assertThat(contact(withDice(2), man()).b(man(), "9,10").fight().moves())
                .containsExactly(
                        "split B1 attack 2 parry 0",
                        "split B2 attack 2 parry 0",
                        "split B1 attack 1 parry 0 and B2 attack 1 parry 0",
                        "split B1 attack 1 parry 1",
                        "split B2 attack 1 parry 1",
                        "split B1 attack 0 parry 1 and B2 attack 0 parry 1");
    }

    @Test
    void aSplitNamesOnlyFoesAndUsesEveryDie() {
        Scene scene = contact(withDice(2, "rapier"), man()).b(man(), "20,20").fight();
        assertThat(scene.verdict("split B2 attack 2 parry 0")).isEqualTo("no-such-foe");
        assertThat(scene.verdict("split B1 attack 2 parry 1")).isEqualTo("wrong-dice");
        assertThat(scene.verdict("pass")).isEqualTo("illegal-move");
        assertThat(scene.view()
                        .refusal(Fencing.Split.of(FighterId.parse("B1"), 3, -1))
                        .get()
                        .code())
                .isEqualTo("wrong-dice");
        assertThat(scene.view().refusal(Fencing.Split.of(FighterId.parse("B1"), 2, 0)))
                .isEmpty();
        assertThat(scene.view().refusal(Fencing.Split.of(FighterId.parse("B1"), 0, 2)))
                .isEmpty();
    }

    @Test
    void aFoeWhoGetsNoDiceNeedNotBeNamed() {
        Supplier<Scene> two = () -> contact(man(), man()).b(man(), "9,10");
        assertThat(two.get()
                        .fight("split B1 attack 1 parry 0 and B2 attack 0 parry 0")
                        .state())
                .isEqualTo(two.get().fight("split B1 attack 1 parry 0").state());
    }

    @Test
    void aPistolsDieMustAttack() {
        assertThat(contact(man("rapier", "pistol"), man())
                        .fight("wield rapier pistol")
                        .verdict("split B1 attack 0 parry 2"))
                .isEqualTo("bound-dice");
    }

    /** Of three dice, the pistol's attacks and Botte Florentine's parries. */
    @Test
    void anEnemysHiddenSplitIsImaginedAsAnyLegalOne() {
        Scene scene = contact(man("rapier", "pistol", "botte-florentine"), man())
                .fight("wield rapier pistol", "split B1 attack 1 parry 2");
        RandomGenerator random = Seed.of(1).generator();
        assertThat(Array.fill(
                                20,
                                () -> GAME.imagine(scene.view(), random)
                                        .split(FighterId.parse("A1"))
                                        .get()
                                        .text())
                        .distinct())
                .containsExactlyInAnyOrder("split B1 attack 1 parry 2", "split B1 attack 2 parry 1");
        assertThat(GAME.imagine(GAME.view(scene.state(), GAME.seat("first")), random))
                .isEqualTo(scene.state());
    }

    @Test
    void aPistolIsFiredInAFightOnlyLoadedAndByAManOnHisFeet() {
        Supplier<Scene> armed = () -> contact(man("rapier", "pistol"), man());
        assertThat(armed.get().fight().moves()).containsExactly("wield rapier", "wield rapier pistol");
        assertThat(armed.get().where("A1", Status.LYING).fight().dice("A1")).isEqualTo(1);
        assertThat(dropping(armed.get(), "pistol").fight().dice("A1")).isEqualTo(1);
    }

    @Test
    void aMissileIsNoSecondWeapon() {
        assertThat(contact(man("rapier", "bow", "throwing-dagger"), man())
                        .fight()
                        .dice("A1"))
                .isEqualTo(1);
    }

    @Test
    void aFighterIsNotAskedAboutAWeaponThatAnotherOutdoes() {
        assertThat(contact(man("musket", "halberd"), man())
                        .fight()
                        .events(FightEvent.Readied.class)
                        .get(0)
                        .weapons())
                .isEqualTo("halberd");
        assertThat(contact(man("club", "halberd"), man()).fight().moves())
                .containsExactly("wield club", "wield halberd");
        assertThat(contact(man("club", "dagger"), man()).fight().moves())
                .containsExactly("wield club dagger", "wield dagger club");
    }

    @Test
    void aManWithOneDieWhoPicksUpHisRapierHasNoneLeft() {
        Scene scene = dropping(contact(man("rapier"), man()), "rapier").fight("wield rapier");
        assertThat(scene.told())
                .contains("Man (A1) has 0 dice with his rapier (1 for Attacks, -1 for picking up weapons).");
        assertThat(scene.asked()).isEqualTo("Split the dice of Man (B1)");
    }

    @Test
    void onlyWhatHeWieldsIsPickedUp() {
        Scene scene = dropping(contact(withDice(2, "bow", "rapier", "dagger"), man()), "bow", "dagger")
                .fight();
        assertThat(scene.fighter("A1").gear().map(Gear::dropped)).containsExactly(true, false, false);
        assertThat(scene.dice("A1")).isEqualTo(2);
    }

    @Test
    void theOtherHandsDieParriesIfAnyDoes() {
        Scene scene = contact(man("rapier", "club"), man())
                .fight("wield rapier club", "split B1 attack 1 parry 1", B_PARRIES, "6", "1", "1", "1");
        assertThat(scene.is("B1", Status.UNCONSCIOUS)).isFalse();
    }

    @Test
    void parriesTakeTheLowerDieWhicheverHandThrewIt() {
        Supplier<Scene> both = () -> contact(man("rapier", "club"), man())
                .fight("wield rapier club", "split B1 attack 2 parry 0", B_PARRIES);
        assertThat(both.get().play("5", "4", "4", "1").is("B1", Status.UNCONSCIOUS))
                .isFalse();
        assertThat(both.get().play("4", "5", "4", "1").is("B1", Status.UNCONSCIOUS))
                .isTrue();
    }

    @Test
    void twoHitsOfFineLameTakeBothWeaponsAndAPistolDisarmsNobody() {
        Scene scene = contact(withDice(2, "rapier", "fine-lame"), man("rapier", "dagger"))
                .fight("split B1 attack 2 parry 0", "split A1 attack 0 parry 2", "5 6", "1 1");
        assertThat(scene.told())
                .contains(
                        "Man (A1) disarms Man (B1), with Fine Lame.",
                        "The rapier of Man (B1) flies from his hand.",
                        "The dagger of Man (B1) flies from his hand.");
        Scene shot = contact(man("rapier", "pistol", "fine-lame"), man("rapier"))
                .fight("wield rapier pistol", "split B1 attack 1 parry 1", B_PARRIES, "6", "1", "1");
        assertThat(shot.fighter("B1").gear()).noneMatch(Gear::dropped);
    }

    @Test
    void theSideWithMoreHitsInAllWins() {
        Scene scene = contact(withDice(2), man()).b(man(), "9,10").b(man(), "10,11");
        String attacks = "split A1 attack 1 parry 0";
        scene.fight("split B1 attack 2 parry 0", attacks, attacks, attacks, "4 4", "4", "4", "4");
        assertThat(scene.told()).contains("The fight goes to Blues, 3 to 2.");
    }

    @Test
    void aSenselessVeteranWinsNothingAndASenselessWitHasNoRepartee() {
        Supplier<Scene> scene = () -> contact(man(), man("veteran-soldier", "repartee"))
                .where("B1", Status.UNCONSCIOUS)
                .fight("split B1 attack 1 parry 0");
        assertThat(scene.get().play("1").told()).contains("The fight is tied, 0 to 0.");
        assertThat(scene.get().play("4").asked()).contains("to wound");
    }

    @Test
    void diceForChargingAndForPanacheLastOneFight() {
        Scene scene =
                apart(hero(1, 0, "fearless-swordsman"), 4, man()).move("pass", "select A1", "charge B1", "heroic A1");
        assertThat(scene.dice("A1")).isEqualTo(3);
        scene.play("split B1 attack 3 parry 0", B_PARRIES, "4 1 1", "1", "1");
        assertThat(scene.is("A1", Status.CHARGING)).isFalse();
        assertThat(scene.fighter("A1").flourishes()).isZero();
    }

    private static Scene heroAttacks(int panache, String attack, String parry) {
        return contact(hero(panache, 0), man()).fight("pass", "split B1 attack 1 parry 0", B_PARRIES, attack, parry);
    }

    @Test
    void panacheMendsAFailedAttackAPipAPoint() {
        Scene scene = heroAttacks(3, "2", "1");
        assertThat(scene.asked()).isEqualTo("Man (A1) may spend Panache on a failed die");
        assertThat(scene.isSettled()).isFalse();
        assertThat(scene.moves()).containsExactly("spend-panache 2 attack B1", "pass");
        assertThat(scene.play("spend-panache 2 attack B1").told())
                .contains("Man (A1) spends 2 Panache to make it 4.", "Man (A1) lands 1 hit on Man (B1).");
        assertThat(scene.fighter("A1").panache()).isEqualTo(1);
        assertThat(heroAttacks(3, "2", "1").play("pass").told()).contains("The fight is tied, 0 to 0.");
    }

    @Test
    void panacheIsNotAskedForADieOutOfReachOrOneThatWouldChangeNothing() {
        assertThat(heroAttacks(1, "2", "1").asked()).contains("the Drop");
        assertThat(heroAttacks(1, "3", "4").asked()).contains("the Drop");
        assertThat(contact(hero(1, 0), man())
                        .fight("pass", "split B1 attack 0 parry 1", "split A1 attack 1 parry 0", "3", "1")
                        .asked())
                .contains("the Drop");
    }

    @Test
    void aHeroWhoNeedsASixMayBuyOne() {
        Scene scene = contact(with(hero(1, 0), Characteristic.FIGHTING, 6), man());
        assertThat(scene.fight("pass", "split B1 attack 1 parry 0", B_PARRIES, "5", "1")
                        .moves())
                .contains("spend-panache 1 attack B1");
    }

    @Test
    void panacheCannotMendAPistolThatMisfiredInAFight() {
        Scene scene = contact(hero(3, 0, "rapier", "pistol"), man());
        scene.fight("pass", "wield rapier pistol", "split B1 attack 1 parry 1", B_PARRIES, "1", "6", "6", "1");
        assertThat(scene.asked()).contains("the Drop");
    }

    @Test
    void everyFightIsFoughtOnceInATurn() {
        Scene scene = contact(man(), man()).a(man(), "10,20").b(man(), "11,20").fight();
        assertThat(scene.asked()).isEqualTo("Choose the next fight");
        assertThat(scene.view().seat().name()).isEqualTo("first");
        scene.play("fight A2", "split B2 attack 1 parry 0", "split A2 attack 0 parry 1");
        assertThat(scene.asked()).isEqualTo("Man (A2) to attack B2, needing 4");
        assertThat(scene.play("1").asked()).isEqualTo("Man (B2) to parry A2, needing 4");
        assertThat(scene.play("1").asked()).isEqualTo("Split the dice of Man (A1)");
    }

    @Test
    void thePistolIsFiredAtOneFoeOnly() {
        Scene scene =
                contact(withDice(2, "rapier", "pistol"), man()).b(man(), "9,10").fight();
        assertThat(scene.asked()).isEqualTo("Choose the weapons of Man (A1)");
        scene.play(
                "wield rapier pistol",
                "split B1 attack 1 parry 0 and B2 attack 2 parry 0",
                B_PARRIES,
                B_PARRIES,
                "2",
                "1 1");
        assertThat(scene.events(FightEvent.Thrown.class))
                .map(FightEvent.Thrown::weapon)
                .containsExactly("pistol", "rapier");
    }
}

package io.github.hasard.unpourtous.internal.rules.sequence;

import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HeroesTest {
    @Test
    void aHeroicMoveComesBeforeTheSideWithTheDrop() {
        Scene scene = apart(man(), 10, hero(1, 0)).move("heroic B1");
        assertThat(scene.asked()).isEqualTo("Move Man (B1)");
        assertThat(scene.fighter("B1").panache()).isZero();
        assertThat(scene.play("pass", "done").asked()).contains("the Drop");
    }

    @Test
    void opposedHeroicActionsAlternateAfterARollOff() {
        Scene scene = apart(hero(1, 0), 10, hero(1, 0))
                .b(hero(1, 0), "30,30")
                .move("heroic A1", "heroic B1", "heroic B2", "3 3", "2 5", "select B2");
        assertThat(scene.play("pass").asked()).isEqualTo("Move Man (A1)");
        assertThat(scene.play("pass").asked()).isEqualTo("Move Man (B1)");
    }

    @Test
    void toMeMonsieurTakesAFriendOutOfHisFight() {
        Scene scene = apart(hero(1, 0), 4, man()).a(man(), "16,10").move("heroic A1", "charge B1", "to-me-monsieur A2");
        assertThat(scene.fighter("A2").at()).isEqualTo(at("17,10"));
        assertThat(scene.isEngaged("A2")).isFalse();
        assertThat(scene.isEngaged("A1")).isTrue();
    }

    @Test
    void anOrdinaryChargeRelievesNobody() {
        assertThat(apart(hero(1, 0), 4, man())
                        .a(man(), "16,10")
                        .move("pass", "select A1", "charge B1")
                        .moves())
                .noneMatch(move -> move.startsWith("to-me"));
    }

    @Test
    void aHeroicShotComesBeforeTheSideWithTheDrop() {
        assertThat(apart(man("bow"), 7, hero(1, 0, "pistol")).shoot("heroic B1").asked())
                .isEqualTo("Shoot with Man (B1)");
    }

    @Test
    void aChallengeMakesUnengagedEnemiesWithinSixInchesTestOrDropTheirWeapons() {
        Scene scene = apart(hero(1, 0), 6, man("pistol"))
                .b(man("pistol"), "10,15")
                .b(man("rapier"), "10,2.99")
                .b(man("rapier"), "6,10")
                .a(man(), "5,10");
        scene.shoot("heroic A1", "challenge", "3 3", "3 4");
        assertThat(scene.fighter("B1").gear()).allMatch(Gear::dropped);
        assertThat(scene.events(TurnEvent.Tested.class)).hasSize(2);
        assertThat(scene.moves()).containsExactly("select B2", "done");
    }

    @Test
    void aManChargedBeforeHeRearmsLosesADieForEachWeaponThatHePicksUp() {
        Member victim = with(man("rapier", "dagger"), Characteristic.ATTACKS, 2);
        Scene scene =
                apart(hero(1, 0), 4, victim).shoot("heroic A1", "challenge", "1 1", "6 1", "select A1", "charge B1");
        assertThat(scene.moves()).containsExactly("wield rapier dagger", "wield fists");
        assertThat(scene.play("wield rapier dagger").dice("B1")).isEqualTo(2 + 1 - 2);
        assertThat(scene.fighter("B1").gear()).noneMatch(Gear::dropped);
    }

    @Test
    void aManWhoIsLeftAloneRearmsWhenHisSideMoves() {
        Scene scene = apart(hero(1, 0), 4, man("rapier")).shoot("heroic A1", "challenge", "1 1", "1 6");
        assertThat(scene.fighter("B1").gear()).noneMatch(Gear::dropped);
    }

    @Test
    void eachPointSpentOnAHeroicFightBuysADie() {
        assertThat(contact(hero(3, 0), man())
                        .fight("heroic A1", "heroic A1", "pass")
                        .dice("A1"))
                .isEqualTo(3);
    }

    @Test
    void aHelmetDoublesThePriceOfAHeroicAction() {
        assertThat(contact(hero(3, 0, "helmet"), man())
                        .fight("heroic A1")
                        .fighter("A1")
                        .panache())
                .isEqualTo(1);
        assertThat(apart(hero(1, 0, "helmet"), 10, man()).move().moves()).containsExactly("select A1", "done");
    }

    @Test
    void panacheRaisesARollAPipAPoint() {
        Scene scene = apart(hero(2, 0, "bow"), 8, man()).shoot("pass", "select A1", "shoot B1 bow", "2");
        assertThat(scene.moves()).containsExactly("spend-panache 2", "pass");
        assertThat(scene.play("spend-panache 2").asked()).contains("to wound");
        assertThat(scene.fighter("A1").panache()).isZero();
    }

    @Test
    void panacheMendsAFailedParryOnceAllTheDiceAreSeen() {
        Scene scene = contact(hero(1, 0), man())
                .fight(
                        "pass",
                        "split B1 attack 0 parry 1",
                        "split A1 attack 1 parry 0",
                        "3",
                        "5",
                        "spend-panache 1 parry B1");
        assertThat(scene.events(FightEvent.Landed.class)).isEmpty();
    }

    @Test
    void aPointOfFaithCancelsAWoundOnAFourAndPointsGoOneAtATime() {
        Supplier<Scene> wounded = () -> apart(man("bow"), 8, hero(0, 2)).shoot("select A1", "shoot B1 bow", "4", "4");
        Scene saved = wounded.get().play("spend-faith", "3", "spend-faith", "4");
        assertThat(saved.fighter("B1").wounds()).isEqualTo(1);
        assertThat(saved.fighter("B1").faith()).isZero();
        assertThat(wounded.get()
                        .play("spend-faith", "3", "spend-faith", "3")
                        .fighter("B1")
                        .wounds())
                .isZero();
        assertThat(wounded.get().play("pass").fighter("B1").wounds()).isZero();
    }

    @Test
    void aHeroWhoIsChargedFirstLosesHisHeroicMove() {
        Scene scene = apart(hero(1, 0), 4, hero(1, 0)).move("heroic A1", "heroic B1", "5 2", "charge B1");
        assertThat(scene.asked()).startsWith("Split");
    }

    @Test
    void aHeroIsOfferedOnlyTheHeroicActionsThatHeCanUse() {
        assertThat(contact(hero(1, 0), man()).move().asked()).isEqualTo("Spend Panache for a die in a fight?");
        assertThat(apart(hero(1, 0), 9, man("rapier")).shoot().asked()).contains("the Drop");
        assertThat(apart(hero(1, 0), 4, man()).shoot().asked()).contains("the Drop");
        assertThat(apart(hero(2, 0), 9, man()).move("heroic A1").asked()).isEqualTo("Move Man (A1)");
    }

    @Test
    void aHeroMayShootAfterHisChallengeOrWithoutOne() {
        Supplier<Scene> first =
                () -> apart(hero(1, 0, "pistol"), 4, man("rapier")).shoot("heroic A1");
        assertThat(first.get().play("challenge", "6 6").moves()).contains("shoot B1 pistol");
        assertThat(first.get().play("pass").moves()).contains("shoot B1 pistol");
    }

    @Test
    void aHeroWhoMovesFirstPicksUpHisWeaponsFirst() {
        Scene scene = apart(hero(1, 0, "rapier"), 9, man())
                .where("A1", man -> man.withGear(man.gear().map(gear -> gear.withDropped(true))));
        assertThat(scene.move("heroic A1").fighter("A1").gear()).noneMatch(Gear::dropped);
    }

    @Test
    void aHeroNeedNotShoutAndCannotFreeAFriendWithNoRoomToLeave() {
        Supplier<Scene> busy = () -> apart(hero(1, 0), 4, man()).a(man(), "16,10");
        assertThat(busy.get().move("heroic A1", "charge B1", "pass").isEngaged("A2"))
                .isTrue();
        assertThat(busy.get()
                        .on(feature(Terrain.WALL, "16.5,5", "17,15", 300))
                        .move("heroic A1", "charge B1")
                        .moves("to-me"))
                .isEmpty();
    }

    @Test
    void aBoughtSixWoundsButIsNeverCritical() {
        Scene scene = apart(hero(1, 0, "bow"), 8, with(man(), Characteristic.GRIT, 6))
                .shoot("pass", "select A1", "shoot B1 bow", "4", "5");
        assertThat(scene.asked()).isEqualTo("Man (A1) to wound Man (B1), needing 6, rolled 5: spend Panache?");
        assertThat(scene.isSettled()).isFalse();
        assertThat(scene.play("spend-panache 1").result().ending()).isEqualTo("defeat");
    }

    @Test
    void panacheLiftsAMisfireButNeverHelpsLuck() {
        Supplier<Scene> shot =
                () -> apart(hero(3, 0, "pistol"), 8, man()).shoot("pass", "select A1", "shoot B1 pistol", "1");
        assertThat(shot.get().play("spend-panache 3").asked()).contains("to wound");
        assertThat(shot.get().play("pass", "3").fighter("A1").gear().head().load())
                .isEqualTo(Load.FOULED);
    }

    @Test
    void panacheRaisesAPluckTest() {
        Scene scene = apart(hero(1, 0), 4, man("fearsome-reputation")).move("pass", "select A1", "charge B1", "3 3");
        assertThat(scene.play("spend-panache 1").isEngaged("A1")).isTrue();
    }

    @Test
    void aWoundWaitsOnTheVictimsFaith() {
        Scene scene = apart(man("bow"), 8, hero(0, 1)).shoot("select A1", "shoot B1 bow", "4", "4");
        assertThat(scene.asked()).isEqualTo("Man (B1) is about to be wounded: spend Faith?");
        assertThat(scene.isSettled()).isFalse();
    }
}

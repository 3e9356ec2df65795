package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import org.junit.jupiter.api.Test;

class NarrationTest {
    @Test
    void aTurnIsToldFromTheDropToTheLastWound() {
        Scene scene = apart(
                        man("rapier", "dagger").withName("Luc"),
                        4,
                        man("halberd").withName("Jean"))
                .start(Phase.THE_DROP);
        scene.play(
                "2 2",
                "5 3",
                "select A1",
                "charge B1 14,10",
                "split B1 attack 1 parry 1",
                "split A1 attack 1 parry 0",
                "5",
                "4",
                "6",
                "4");
        assertThat(scene.events(TurnEvent.Began.class))
                .map(Event::text)
                .containsExactly("A field: Reds against Blues.");
        assertThat(scene.told())
                .containsExactly(
                        "The sides roll 2 and 2 for the Drop, and roll again.",
                        "The sides roll 5 and 3 for the Drop, which goes to Reds.",
                        "Luc (A1) moves to 14,10.",
                        "Luc (A1) charges Jean (B1).",
                        "Fight: Luc (A1) against Jean (B1).",
                        "Luc (A1) has 2 dice with his rapier and dagger (1 for Attacks, 1 for two weapons).",
                        "Jean (B1) has 1 die with his halberd.",
                        "Luc (A1) shows 1 attack and 1 parry against B1.",
                        "Jean (B1) shows 1 attack against A1.",
                        "Luc (A1) attacks Jean (B1) with his rapier: 5, needing 4: 1 success.",
                        "Luc (A1) parries Jean (B1): 4, needing 4: 1 success.",
                        "Jean (B1) attacks Luc (A1) with his halberd: 6, needing 4: 1 success.",
                        "Luc (A1) lands 1 hit on Jean (B1).",
                        "The fight goes to Reds, 1 to 0.",
                        "Luc (A1) rolls 4 to wound Jean (B1), needing 4: yes.",
                        "Jean (B1) is wounded, and has no wounds left.",
                        "Jean (B1) is out of action.",
                        "Victory for Reds on turn 1: no enemy is left to fight.");
        assertThat(scene.result().scores().values()).containsExactly(1, 0);
    }

    @Test
    void aTieThatAVeteranWinsSaysSo() {
        Scene scene = contact(man("veteran-soldier", "botte-florentine"), man());
        assertThat(scene.fight("split B1 attack 0 parry 2", "split A1 attack 1 parry 0", "4 5", "3")
                        .told())
                .contains(
                        "Man (A1) has 2 dice with his fists (1 for Attacks, 1 for Botte Florentine).",
                        "Man (A1) shows 2 parries against B1.",
                        "Man (A1) parries Man (B1): 4 5, needing 4: 2 successes.",
                        "Man (B1) attacks Man (A1) with his fists: 3, needing 4: no successes.",
                        "The fight goes to Reds, 0 to 0: a veteran wins ties.");
    }

    @Test
    void aHeroicShotIsToldRollByRoll() {
        Scene scene = apart(hero(2, 0, "musket", "musketeer"), 8, with(man(), Characteristic.WOUNDS, 3));
        scene.shoot("heroic A1", "shoot B1 musket", "2", "roll-again", "3", "spend-panache 1", "6", "6");
        assertThat(scene.told())
                .containsExactly(
                        "Man (A1) spends 1 Panache to shoot first.",
                        "Man (A1) aims his musket at Man (B1), 8 inches away.",
                        "Man (A1) rolls 2 to hit, needing 4: no.",
                        "Man (A1) rolls again, thanks to Musketeer.",
                        "Man (A1) rolls 3 to hit, needing 4: no.",
                        "Man (A1) spends 1 Panache to make it 4.",
                        "Man (A1) rolls 6 to wound Man (B1), needing 4: yes.",
                        "Man (A1) rolls 6 for a critical hit, needing 6: yes.",
                        "Man (B1) is wounded, and has 2 wounds left.",
                        "Man (B1) is wounded, and has 1 wound left.",
                        "Turn 2.");
    }

    @Test
    void aMisfireIsToldUntilTheGunIsLoadedAgain() {
        Scene scene = apart(man("pistol"), 5, man()).shoot("select A1", "shoot B1 pistol", "1", "1");
        scene.play("6 1").idleUntil("the Drop").play("6 1").idleUntil("the Drop");
        assertThat(scene.told())
                .containsSubsequence(
                        "The pistol of Man (A1) misfires.",
                        "The pistol of Man (A1) is fouled.",
                        "Man (A1) cleans his pistol.",
                        "Man (A1) reloads his pistol.");
    }

    @Test
    void aHeroicChargeIsToldWithItsShout() {
        Scene scene =
                apart(hero(2, 0, "hardened"), 4, man("fearsome-reputation")).a(man(), "16,10");
        assertThat(scene.move().asked()).isEqualTo("Spend Panache to move first?");
        assertThat(scene.play("heroic A1", "charge B1 14,10").asked())
                .isEqualTo("Man (A1) may take over the fight from a friend");
        assertThat(scene.play("to-me-monsieur A2")
                        .idleUntil("Spend Panache for a die")
                        .play("heroic A1")
                        .told())
                .containsSubsequence(
                        "Man (A1) spends 1 Panache to move first.",
                        "Man (A1) is Hardened, and needs no roll to dare charge Man (B1).",
                        "\"To me, Monsieur!\" Man (A1) takes over the fight from Man (A2).",
                        "Man (A2) steps away to 17,10.",
                        "Man (A1) spends 1 Panache to gain a die.",
                        "Man (A1) has 3 dice with his fists (1 for Attacks, 1 for charging a busy foe, 1 for Panache).");
    }

    @Test
    void aChallengeIsToldWithEachMansTest() {
        Scene scene = apart(hero(1, 0), 4, man("rapier")).shoot();
        assertThat(scene.asked()).isEqualTo("Spend Panache to challenge and shoot first?");
        assertThat(scene.play("heroic A1").asked()).isEqualTo("Man (A1) may challenge the enemies around him");
        assertThat(scene.play("challenge", "1 2").told())
                .containsSubsequence(
                        "Man (A1) calls on his enemies to throw down their arms.",
                        "Man (B1) rolls 1+2 to defy Man (A1), needing 7: no.",
                        "Man (B1) drops his weapons.");
    }

    @Test
    void aDashIsToldWithItsRoll() {
        Scene scene = apart(man("fast"), 9, man()).shoot("select A1", "dash");
        assertThat(scene.asked()).isEqualTo("How far Man (A1) may dash");
        assertThat(scene.play("4").told())
                .containsExactly("Man (A1) holds his fire, and rolls 4 for the inches that he may dash.");
    }

    @Test
    void aDuelIsToldFromTheCallToTheVerdict() {
        Member tough = with(hero(0, 0, "rapier"), Characteristic.WOUNDS, 2);
        Scene scene =
                apart(hero(0, 0, "rapier", "duelist"), 4, tough).withReserves().move();
        assertThat(scene.asked()).isEqualTo("Call an enemy Hero out?");
        assertThat(scene.play("call-out A1 B1 death").asked()).isEqualTo("Man (B1) is called out by Man (A1)");
        scene.play("accept first-blood")
                .idleUntil("Split")
                .play("split B1 attack 1 parry 0", "split A1 attack 1 parry 0", "4", "1", "4");
        assertThat(scene.told())
                .containsSubsequence(
                        "Man (A1) calls Man (B1) out, to the death.",
                        "Man (A1) and Man (B1) will fight to first blood.",
                        "Man (A1) and Man (B1) halt, and salute.",
                        "Man (A1) draws first blood from Man (B1).",
                        "Man (A1) wins his duel with Man (B1), and earns 2 experience.",
                        "Man (B1) must leave the field.");
    }

    @Test
    void whatChangesARollIsToldBeforeIt() {
        Scene scene = apart(man("bow", "sharpshooter", "deadeyed"), 9, hero(0, 1, "breastplate"))
                .b(with(man("leader"), Characteristic.PLUCK, 5), "20,14");
        assertThat(scene.shoot("select A1", "shoot B1 bow", "3", "4", "spend-faith", "4", "2 3")
                        .told())
                .startsWith(
                        "Man (A1) aims his bow at Man (B1), 9 inches away.",
                        "Man (A1) has +1 to hit (Sharpshooter).",
                        "Man (A1) rolls 3 to hit, needing 3: yes.",
                        "Man (B1) has +1 Grit (breastplate).",
                        "Man (A1) has +1 to wound (Deadeyed).",
                        "Man (A1) rolls 4 to wound Man (B1), needing 4: yes.",
                        "Man (B1) spends 1 Faith against the wound, and has none left.",
                        "Man (B1) rolls 4 for his Faith to save him, needing 4: yes.",
                        "Man (B1) tests on Pluck 5, that of his leader Man (B2).",
                        "Man (B1) rolls 2+3 to keep his feet under fire, needing 5: yes.");
    }

    @Test
    void panacheInAFightNamesItsDie() {
        Scene scene = contact(hero(1, 0), man())
                .fight(
                        "pass",
                        "split B1 attack 1 parry 0",
                        "split A1 attack 0 parry 1",
                        "3",
                        "1",
                        "spend-panache 1 attack B1");
        assertThat(scene.told())
                .containsSequence(
                        "Man (A1) takes up the 3 that he rolled to attack Man (B1).",
                        "Man (A1) spends 1 Panache to make it 4.");
    }

    @Test
    void aHeroicActionThatIsLostIsTold() {
        Scene scene = apart(hero(1, 0), 4, hero(1, 0)).move("heroic A1", "heroic B1", "6 1", "charge B1");
        assertThat(scene.told()).containsOnlyOnce("Man (B1) is forestalled, and loses his heroic action.");
    }

    @Test
    void aDuelOfItsOwnOpensWithItsTerms() {
        assertThat(UnPourTous.duel()
                        .withOption("terms", "death")
                        .opening()
                        .events()
                        .get(1)
                        .text())
                .isEqualTo("Castelnau (A1) and Valcourt (B1) will fight to the death.");
    }
}

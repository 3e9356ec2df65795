package io.github.hasard.unpourtous.internal.world;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule that revision 2 put right: as the book has it, and as revision 1 goes on playing it. */
class RevisionsTest {
    private static final String A_ATTACKS = "split B1 attack 1 parry 0";
    private static final String B_PARRIES = "split A1 attack 0 parry 1";

    private static Scene duel(Member first, Member second, Terms terms, int revision) {
        return contact(first, second)
                .withReserves()
                .atRevision(revision)
                .where("A1", man -> man.withDuel(Option.some(new Duel(FighterId.parse("B1"), terms, true))))
                .where("B1", man -> man.withDuel(Option.some(new Duel(FighterId.parse("A1"), terms, true))));
    }

    private static Member stout(String... things) {
        return with(hero(0, 0, things), Characteristic.WOUNDS, 2);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void firstBloodLeavesTheOtherHitsUnrolled(int revision, boolean rollsOn) {
        Scene scene = duel(stout("rapier", "dagger"), stout("rapier"), Terms.FIRST_BLOOD, revision)
                .fight("split B1 attack 2 parry 0", B_PARRIES, "4 4", "1", "4");
        assertThat(scene.fighter("B1").wounds()).isEqualTo(1);
        assertThat(scene.asked().contains("to wound")).isEqualTo(rollsOn);
    }

    @ParameterizedTest
    @CsvSource({"1, FIRST_BLOOD, 0", "2, FIRST_BLOOD, 1", "2, DEATH, 0"})
    void aCriticalHitDrawsFirstBloodOnlyOnce(int revision, Terms terms, int left) {
        Scene scene =
                duel(stout("rapier"), stout("rapier"), terms, revision).fight(A_ATTACKS, B_PARRIES, "4", "1", "6", "6");
        assertThat(scene.fighter("B1").wounds()).isEqualTo(left);
    }

    @Test
    void aWoundThatFaithCancelsIsNotFirstBlood() {
        Scene scene = duel(stout("rapier"), with(stout("rapier"), Characteristic.FAITH, 1), Terms.FIRST_BLOOD, 2)
                .fight(A_ATTACKS, B_PARRIES, "4", "1", "6", "6", "spend-faith", "4");
        assertThat(scene.fighter("B1").wounds()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void aPistolThatMisfiresAtAChargerIsNoUseInTheFight(int revision, boolean offered) {
        Scene scene = apart(man(), 5, man("rapier", "pistol", "fast-shooter"))
                .atRevision(revision)
                .move("select A1", "charge B1 15,10", "shoot A1 pistol", "1", "5");
        assertThat(scene.moves().contains("wield rapier pistol")).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"1, EMPTY, READY", "2, READY, EMPTY"})
    void aPistoliersSecondShotIsWithTheOtherPistol(int revision, Load first, Load second) {
        Scene scene = apart(man("pistol", "pistol", "pistolier"), 5, man())
                .atRevision(revision)
                .shoot("select A1", "shoot B1 pistol", "1", "5", "shoot B1 pistol", "2");
        assertThat(scene.fighter("A1").gear().map(Gear::load)).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void aPistolThatMisfiresInAFightWaitsForTheNextTurn(int revision, boolean readyAtOnce) {
        Scene scene = contact(man("rapier", "pistol"), man())
                .atRevision(revision)
                .fight("wield rapier pistol", "split B1 attack 1 parry 1", B_PARRIES, "1", "4");
        assertThat(scene.fighter("A1").gear().last().canShoot()).isEqualTo(readyAtOnce);
        assertThat(scene.play("1", "1").idleUntil("Choose the weapons").moves()).contains("wield rapier pistol");
    }

    @ParameterizedTest
    @CsvSource({"1, B1, 7", "2, B2, 5"})
    void theBestManLeftTestsForALeaderKilledInADuel(int revision, String tester, int need) {
        Scene scene = duel(stout("rapier"), hero(0, 0, "rapier", "leader"), Terms.DEATH, revision)
                .where("B2", man -> man.withPluck(5))
                .fight(A_ATTACKS, B_PARRIES, "4", "1", "4");
        assertThat(scene.asked()).isEqualTo("Man (" + tester + ") to hold the warband together, needing " + need);
    }

    @Test
    void aLeaderWhoOnlyLosesFirstBloodTestsHimself() {
        Scene scene = duel(stout("rapier"), stout("rapier", "leader"), Terms.FIRST_BLOOD, 2)
                .where("B2", man -> man.withPluck(5))
                .fight(A_ATTACKS, B_PARRIES, "4", "1", "4");
        assertThat(scene.asked()).isEqualTo("Man (B1) to hold the warband together, needing 7");
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 5, false", "2, 4, 5, true", "2, 4, 4, false", "1, 6, 5, false", "2, 6, 5, true"})
    void fineLameDisarmsWithAnyFiveOrSixToHit(int revision, int fighting, String roll, boolean disarms) {
        Scene scene = contact(with(man("rapier", "fine-lame"), Characteristic.FIGHTING, fighting), man("rapier"))
                .atRevision(revision)
                .fight(A_ATTACKS, B_PARRIES, roll, "6");
        assertThat(scene.fighter("B1").gear().head().dropped()).isEqualTo(disarms);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void fineLameNeedsAFiveThatIsRolledAndNotBought(int revision, boolean disarms) {
        Scene scene = contact(with(hero(1, 0, "rapier", "fine-lame"), Characteristic.FIGHTING, 5), man("rapier"))
                .atRevision(revision)
                .fight("pass", A_ATTACKS, B_PARRIES, "4", "1", "spend-panache 1 attack B1");
        assertThat(scene.fighter("B1").gear().head().dropped()).isEqualTo(disarms);
    }

    @Test
    void fineLameDisarmsWithNoParryAndNoPistol() {
        Scene scene = contact(man("rapier", "pistol", "fine-lame"), man("rapier"))
                .fight("wield rapier pistol", "split B1 attack 1 parry 1", B_PARRIES, "6", "6", "6");
        assertThat(scene.fighter("B1").gear().head().dropped()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, to hold the warband together", "2, rout"})
    void trueGritIsGoneOnceTheFirstTestIsPassed(int revision, String next) {
        Scene scene = apart(man("true-grit"), 20, man())
                .a(man(), "1,1")
                .where("A2", Status.OUT_OF_ACTION)
                .atRevision(revision)
                .start(Phase.THE_DROP)
                .play("6 6")
                .idleUntil("to hold the warband")
                .play("1 1");
        assertThat(scene.asked()).contains(next);
    }

    @ParameterizedTest
    @CsvSource({"1, to wound", "2, to ignore the wit of"})
    void reparteeTestsAShooterToo(int revision, String next) {
        Scene scene =
                apart(man("bow"), 9, man("repartee")).atRevision(revision).shoot("select A1", "shoot B1 bow", "4");
        assertThat(scene.asked()).startsWith("Man (A1) " + next + " Man (B1)");
    }

    @Test
    void aShooterWoundsAManWithReparteeOnlyIfHePasses() {
        Supplier<Scene> hit = () -> apart(man("bow"), 9, man("repartee")).shoot("select A1", "shoot B1 bow", "4");
        assertThat(hit.get().play("3 4").asked()).contains("to wound");
        assertThat(hit.get().play("3 3").asked()).contains("to keep his feet");
    }

    @Test
    void reparteeDoesNotTestAFriendsStrayShot() {
        Scene scene = apart(man("bow", "life-is-cheap"), 9, man())
                .a(man("repartee"), "15,10")
                .shoot("select A1", "shoot B1 bow", "4", "1");
        assertThat(scene.asked()).startsWith("Man (A1) to wound Man (A2)");
    }

    /** The fight is a chain: A1, B1, A2, B2. */
    @ParameterizedTest
    @CsvSource({"1, 2", "2, 3"})
    void botteGasconneCountsEveryEnemyInTheFight(int revision, int dice) {
        Scene scene = contact(man("botte-gasconne"), man())
                .a(man(), "12,10")
                .b(man(), "13,10")
                .atRevision(revision)
                .fight();
        assertThat(scene.dice("A1")).isEqualTo(dice);
        assertThat(scene.moves()).contains("split B1 attack " + dice + " parry 0");
    }

    @ParameterizedTest
    @CsvSource({"1, 2, false", "2, 2, true", "2, 1, false"})
    void aMusketeerIsAskedBeforeHeRisksAMisfire(int revision, String roll, boolean asked) {
        Scene scene = apart(man("musket", "musketeer"), 9, man())
                .atRevision(revision)
                .shoot("select A1", "shoot B1 musket", roll);
        assertThat(scene.asked()).isEqualTo("Man (A1) to hit, needing 4" + (asked ? ", rolled 2: roll again?" : ""));
    }

    @Test
    void trueGritMayBeDeclinedForAPointOfPanache() {
        Scene scene = apart(hero(1, 0, "true-grit"), 4, man("fearsome-reputation"))
                .move("pass", "select A1", "charge B1", "3 3");
        assertThat(scene.moves()).containsExactly("roll-again", "pass");
        assertThat(scene.play("pass", "spend-panache 1").isEngaged("A1")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 2d6", "2, 4d6"})
    void aCourtisanPaysThoughHeWasPutOutOfAction(int revision, String income) {
        Roster house = RULES.roster("noblemen").without("Aubigny").without("Tavannes");
        Rulebook rules = Rulebook.forSetup(Scene.GAME.setup().withRevision(revision));
        var steps = Match.startWithRealDice(
                UnPourTous.aftermath(rules, house, Report.defeat().withFallen("Vaudrey")));
        assertThat(((Turn.Chance) steps.play("4 4").get().turn()).roll()).hasToString(income);
    }

    static List<Game<?, ?>> games() {
        return List.of(Scene.GAME, UnPourTous.duel(), UnPourTous.campaign(), UnPourTous.aftermath());
    }

    @ParameterizedTest
    @MethodSource("games")
    void aGameStartsAtRevisionTwoAndPlaysOneButNoOther(Game<?, ?> game) {
        assertThat(game.setup().revision()).isEqualTo(2);
        Game<?, ?> old = game.with(game.setup().withRevision(1));
        assertThat(old.latestRevision()).isEqualTo(2);
        assertThat(old.start()).isNotEqualTo(game.start());
        assertThatThrownBy(() -> game.with(game.setup().withRevision(99)))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("revision 99", "revision 2");
        assertThatThrownBy(() -> game.with(game.setup().withRevision(0))).isInstanceOf(DataException.class);
    }

    @Test
    void aCampaignsSkirmishesKeepItsRevisionWhateverTheOptions() {
        Campaign game = UnPourTous.campaign();
        Campaign old = game.with(game.setup().withRevision(1))
                .withOption("trapped", true)
                .withOption("turn-limit", 5);
        assertThat(old.start().skirmish().get().field().rules().revision()).isEqualTo(1);
    }

    @Test
    void dataWithoutTheDaggersRulingPlaysItOffUntilAsked() {
        Skirmish old = UnPourTous.duel().withData(json("{'rulings': {'dagger-adds-a-die': null}}"));
        assertThat(old.rules().follows(Ruling.DAGGER_ADDS_A_DIE)).isFalse();
        assertThat(old.withOption("dagger-adds-a-die", true).rules().follows(Ruling.DAGGER_ADDS_A_DIE))
                .isTrue();
    }
}

package io.github.hasard.edward.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the two-player campaign, on round figures of the test's own so that the bundled ones may be tuned. */
class ContestTest {
    private static final Game<EdwardState, EdwardView> GAME =
            EdwardI.contest().withOption("battles", "table").withData(Script.json("""
                    {'hostility': {'hostileOn': {'france': 6, 'wales': 6, 'scotland': 6, 'england': 6}, 'subdued': -2,
                                   'smallGarrison': -1, 'largeGarrison': -2},
                     'armies': {'enemyPoints': {'france': 350}}, 'leaders': {'roll': {'dice': 7}}, 'attrition': {'dice': 1},
                     'results': {'defeatCost': 20, 'unfoughtCost': 10}, 'intrigue': {'modifier': 1},
                     'largeArmies': {'above': 450, 'step': 50, 'percent': 5}, 'warChest': {'income': 25, 'sums': [50, 100]},
                     'casualties': {'offBasePercent': 10, 'offNextArmyPercent': 20, 'winnerPercent': 25, 'othersPercent': 40},
                     'cards': {'2C': {'conditions': []}, '3C': {'conditions': [{'do': 'treasury', 'points': 30}]},
                               '4C': {'conditions': [{'do': 'garrison'}]}}}
                    """));

    private static final String MUSTERS = "edward: fill | opponent: fill";

    private final Script start = Script.of(GAME);

    /** France rises against a full tax in season 1, leaving a treasury of 500 + 230. */
    private final Script risen = policy(start, 0).then("opponent: wait | 5 | 1 | 1 | 1");

    @ParameterizedTest
    @CsvSource({
        "wait, 4, false",
        "wait, 5, true",
        "incite france, 3, false",
        "incite france, 4, true",
        "restrain france, 5, false",
        "restrain france, 6, true",
        "incite wales, 4, false"
    })
    void intrigueShiftsOneRegionsRollByOne(String intrigue, int face, boolean rises) {
        assertThat(france(policy(start, 0).then("opponent: " + intrigue + " | " + face))
                        .hostile())
                .isEqualTo(rises);
    }

    @Test
    void theOddsOfARisingCountTheIntrigue() {
        Script stronger = Script.of(GAME.withData(Script.json("{'intrigue': {'modifier': 2}}")));
        var incited = policy(stronger, 0).then("opponent: incite france").match();
        assertThat(incited.view(Seat.SPECTATOR).chanceOfRising(Region.FRANCE)).isEqualTo(Fraction.of(4, 6));
    }

    @Test
    void intrigueLastsForOneRoll() {
        Script next = policy(start, 0).then("opponent: incite france | 1 | 1 | 1 | 1");
        assertThat(france(policy(next, 0).then("opponent: wait | 4")).hostile()).isFalse();
    }

    @Test
    void aRisingLastsKeepsItsTaxAndTakesNoRollNoRateAndNoIntrigue() {
        Script second = risen.then("edward: army france 0");
        assertThat(second.question()).isEqualTo("Buy a garrison for France");
        Script intrigue = policy(second, 0);
        assertThat(intrigue.refusal("incite france").code()).isEqualTo("already-risen");
        assertThat(intrigue.then("opponent: wait").question()).isEqualTo("Hostility of Wales");
        Script armies = intrigue.then("opponent: wait | 1 | 1 | 1");
        assertThat(armies.realm().treasury()).isEqualTo(500 - 10 + 73 + 230);
        assertThat(armies.question()).isEqualTo("Send an army against 420 points in France");
    }

    @ParameterizedTest
    @CsvSource({"victory, false", "draw, true", "defeat, true"})
    void onlyAVictoryEndsARising(String verdict, boolean lasts) {
        assertThat(france(fight(risen, verdict)).hostile()).isEqualTo(lasts);
    }

    @Test
    void neglectCutsTheBaseEndsTheRunAndErasesOneVictory() {
        Script again = policy(fight(risen, "victory"), 0).then("opponent: wait | 6 | 1 | 1 | 1");
        Script after = again.then("edward: army france 0");
        assertThat(after.realm().base())
                .isEqualTo(again.realm().base() - 10 + again.realm().treasury() / 10);
        assertThat(List.of(
                        france(again).wins(),
                        france(after).wins(),
                        france(after).winsInARow()))
                .containsExactly(1, 0, 0);
    }

    @Test
    void aMarriageIsSafeFromNeglect() {
        Province wed = Province.of(Region.FRANCE).withMarriages(1);
        assertThat(Neglect.of(
                        wed, State.of(GAME.start()).world().figures().contest().get()))
                .isEqualTo(wed);
    }

    @Test
    void aRegionStoresAtMostTwoVictories() {
        Script now = Script.of(GAME.withData(Script.json("{'hostility': {'subdued': 0}, 'warChest': {'income': 0}}")));
        for (int season = 0; season < 3; season++) {
            now = fight(policy(now, 0).then("opponent: wait | 6 | 1 | 1 | 1"), "victory");
        }
        assertThat(france(now).wins()).isEqualTo(2);
    }

    @Test
    void aGarrisonPreventsNeglectAndDeniesTheEnemyTheTax() {
        Script held = policy(fight(risen, "victory"), 50).then("opponent: wait | 6 | 1 | 1 | 1");
        assertThat(held.question()).isEqualTo("Send an army against 350 points in France");
        Script after = held.then("edward: army france 0");
        assertThat(after.realm().base())
                .isEqualTo(held.realm().base() + held.realm().treasury() / 10);
        assertThat(List.of(france(after).wins(), france(after).winsInARow())).containsExactly(1, 1);
    }

    @Test
    void aGarrisonThatNoCardCallsArrivesOnTurnThreeAsNewUnitsUnderTheCommander() {
        Script ready = garrisoned().then("2C");
        int units = ready.battle().edward().units().size();
        Army army = ready.then("edward: sally 7 English archers").battle().edward();
        assertThat(ready.moves()).contains("sally 2 knights", "sally 7 English archers");
        assertThat(army.units()).hasSize(units + 1);
        assertThat(army.commands().head().units().last().arrival()).containsExactly(new Arrival(3, Entry.BASELINE));
    }

    @Test
    void whatIsLeftOfAGarrisonsPointsBuysAnotherUnit() {
        Script knights = garrisoned().then("2C | edward: sally 2 knights");
        assertThat(knights.question()).startsWith("Choose a unit for " + (50 - 2 * 20) + " points");
        assertThat(knights.match().events().last()).isInstanceOf(BattleEvent.UnitJoined.class);
    }

    @Test
    void aGarrisonThatACardCallsDeploysAndDoesNotComeTwice() {
        Script called = garrisoned().then("4C | edward: fill");
        assertThat(called.moves()).contains("report victory");
        assertThat(called.battle().edward().units())
                .allMatch(unit -> unit.arrival().isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"450, 450", "500, 475", "550, 495", "600, 510"})
    void aLargeArmyLosesFivePercentMoreForEachFiftyPoints(int sent, int fielded) {
        assertThat(risen.then("edward: army france " + sent).battle().edward().points())
                .isEqualTo(fielded);
    }

    @Test
    void aCardsLossComesOffTheBaseAndNotTheTreasury() {
        Realm realm =
                risen.then("edward: army france 450 | " + MUSTERS + " | 3C").realm();
        assertThat(List.of(realm.base(), realm.treasury())).containsExactly(470, 730 - 450);
    }

    /** Edward fields 450 against 420, and saves a tenth of 280. */
    @ParameterizedTest
    @CsvSource({"victory, 11, 0", "draw, 18, 33", "defeat, 38, 21"})
    void casualtiesComeOffTheBaseAndOffASurvivingRisingsNextArmy(String verdict, int offBase, int offArmy) {
        Script next = fight(risen, verdict);
        assertThat(next.realm().base()).isEqualTo(500 - offBase + 28);
        assertThat(next.match().view(Side.EDWARD.seat()).enemyPoints(Region.FRANCE))
                .isEqualTo(420 - offArmy);
    }

    @Test
    void theWarChestGrowsEachSeasonAndEnlargesAnArmyThatIsAttacked() {
        Script attacked = policy(risen.then("edward: army france 0"), 0)
                .then("opponent: wait | 1 | 1 | 1 | edward: army france 450");
        assertThat(attacked.moves()).containsExactly("spend france 0", "spend france 50");
        assertThat(attacked.refusal("spend france 100").code()).isEqualTo("too-dear");
        assertThat(attacked.refusal("spend france 30").code()).isEqualTo("chest-sum");
        Script hired = attacked.then("opponent: spend france 50");
        assertThat(hired.battle().opponent().points()).isEqualTo(470);
        assertThat(hired.match().state().opposition().get().warChest()).isZero();
    }

    @Test
    void eachTurnInARisingsFortunesIsAnnounced() {
        Script won = fight(risen, "victory");
        assertThat(won.match().events()).contains(new ContestEvent.RisingEnded(Region.FRANCE));
        assertThat(fight(risen, "draw").match().events()).doesNotContain(new ContestEvent.RisingEnded(Region.FRANCE));
        String neglected = "opponent: wait | 6 | 1 | 1 | 1 | edward: army france 0";
        assertThat(policy(won, 0).then(neglected).match().events())
                .contains(new ContestEvent.VictoryErased(Region.FRANCE, 0, 0));
        assertThat(policy(won, 50).then(neglected).match().events())
                .contains(new ContestEvent.RisingContained(Region.FRANCE));
        Script second = policy(risen.then("edward: army france 0"), 0)
                .then(
                        "opponent: wait | 1 | 1 | 1 | edward: army france 550 | opponent: spend france 50 | edward: fill");
        assertThat(second.match().events())
                .contains(
                        new ContestEvent.RisingWentOn(Region.FRANCE, 70),
                        new ContestEvent.ChestSpent(Region.FRANCE, 50, 0),
                        new ContestEvent.ArmyStraggled(Region.FRANCE, 10))
                .noneMatch(ContestEvent.VictoryErased.class::isInstance);
        assertThat(won.match().events()).noneMatch(ContestEvent.ArmyStraggled.class::isInstance);
    }

    @Test
    void onceABattleIsInHandTheViewGivesTheEnemysPointsWithThoseHired() {
        Script hired = policy(risen.then("edward: army france 0"), 0)
                .then("opponent: wait | 1 | 1 | 1 | edward: army france 450 | opponent: spend france 50");
        EdwardView view = hired.match().view(Seat.SPECTATOR);
        assertThat(view.enemyPoints(Region.FRANCE)).isEqualTo(350 + 70 + 50);
        assertThat(view.enemyPoints(Region.WALES))
                .isEqualTo(risen.match().view(Seat.SPECTATOR).enemyPoints(Region.WALES));
    }

    @Test
    void theReleasedCampaignHasNoOpposition() {
        var game = EdwardI.campaign();
        assertThat(game.start().opposition()).isEmpty();
        assertThat(game.view(game.start(), Seat.SPECTATOR).toJson().get("opposition"))
                .isEmpty();
    }

    private Script garrisoned() {
        return policy(start, 50).then("opponent: wait | 6 | 1 | 1 | 1 | edward: army france 450 | " + MUSTERS);
    }

    private static Script fight(Script armies, String verdict) {
        return armies.then("edward: army france 450 | " + MUSTERS + " | 2C | edward: report " + verdict);
    }

    /** Full taxes, and no garrison but France's. */
    private static Script policy(Script from, int garrison) {
        Script now = from;
        for (Province province : from.realm().provinces()) {
            String name = Names.of(province.region());
            now = (province.hostile() ? now : now.then("edward: tax " + name + " full"))
                    .then("edward: garrison " + name + " " + (province.region() == Region.FRANCE ? garrison : 0));
        }
        return now;
    }

    private static Province france(Script script) {
        return script.realm().province(Region.FRANCE);
    }
}

package io.github.hasard.edward.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.Field;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the forty events, with scripted dice, on the {@link Field#usual usual field}. Nothing else may change. */
class CardsTest {
    /** An override, even of nothing, has each test read the cards itself: so it tests their reader too. */
    private final Field field = Field.usual().ruling("usedCardsReturn", true);

    @Test
    void twoOfClubsLowersKnightsMoraleAddsAHeroCostsMoneyAndCallsTheGarrison() {
        field.draw("2C")
                .then(
                        "5 | edward: unit E1 | edward: unit E4 | edward: unit E1 | opponent: unit O2 | 5 | edward: enlarge E6 | edward: done")
                .changes(
                        "E1 4 warrior knights in 1",
                        "E7 2 poor knights in 1",
                        "E4 2 veteran household knights in 2",
                        "E8 2 warrior household knights in 2",
                        "O2 heroes 1",
                        "treasury 70",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void twoOfDiamondsRushesOneCommandAndLeavesTheRestInReserve() {
        field.draw("2D")
                .then("edward: command 3 | 4")
                .changes("E command3 mid-table advance 2", "E command1 reserve", "E command2 reserve");
    }

    @Test
    void twoOfHeartsLetsTheScotPickWelshDesertersAndDelaysHisPriests() {
        field.draw("2H")
                .then("3 | opponent: unit O1 | 4")
                .changes(
                        "E3 5 warrior Welsh longbowmen in 1",
                        "O1 heroes 1",
                        "O priests 1 on turn 4",
                        "hostility Wales 1");
    }

    @Test
    void twoOfSpadesTurnsKnightsBringsMudAndCostsMoney() {
        field.draw("2S")
                .then("4 | edward: unit E4 | opponent: command 2 | 1")
                .changes(
                        "E4 2 veteran household knights in 2",
                        "O4 2 veteran household knights in 2",
                        "weather mud",
                        "treasury 90",
                        "hostility Wales 1");
    }

    @Test
    void threeOfClubsGivesThePriestARelicAndLetsEdwardAllotHisSupply() {
        field.draw("3C").then("6 | edward: capacity 1").changes("O relic with priest", "E wagons 1 4");
    }

    @Test
    void threeOfDiamondsBringsMudAndABogAfterDeployment() {
        field.draw("3D")
                .then("5")
                .changes("weather mud", "terrain1 bog by opponent after-deployment anywhere max-radius=5 clearance=16");
    }

    @Test
    void threeOfHeartsSendsHighlandersWhoArriveLateAndRollForAttrition() {
        field.draw("3H")
                .then("6 | opponent: command 1 | 3 | 6")
                .changes("O4 6 fanatic highlanders in 1", "O4 arrives 2 baseline-or-flanks");
    }

    @Test
    void threeOfSpadesKeepsKnightsAwayGivesEachSideAHeroAndMayBringAStorm() {
        field.draw("3S")
                .then(
                        "2 | edward: unit E1 | edward: unit E2 | opponent: unit O3 | edward: leave the roll | opponent: add 1 | 3")
                .changes(
                        "E1 5 warrior knights in 1",
                        "E2 heroes 1",
                        "O3 heroes 1",
                        "weather storm",
                        "hostility Wales 1");
    }

    @Test
    void fourOfClubsMakesARandomSubordinatePoorAndCallsTheGarrison() {
        field.draw("4C")
                .then("2 | edward: enlarge E6 | edward: done")
                .changes("E leader3 poor", "E6 5 warrior foot sergeants in 3", "garrisons 0");
    }

    @Test
    void fourOfDiamondsImprovesAWelshLeaderAndAddsAWagonAndAHero() {
        field.draw("4D")
                .then("opponent: command 2 | opponent: unit O1 | 3")
                .changes("O leader2 exceptional", "O wagons 4 4", "O1 heroes 1", "treasury 80", "hostility Wales 1");
    }

    @Test
    void fourOfHeartsTakesAWagonAndEdwardsPriests() {
        field.draw("4H").changes("E wagons 4", "E priests 0");
    }

    @Test
    void fourOfSpadesAddsAHeroCallsTheGarrisonAndMakesKnightsFanatic() {
        field.draw("4S")
                .then("opponent: unit O2 | edward: enlarge E6 | edward: done | 6 | opponent: unit O3")
                .changes(
                        "O2 heroes 1",
                        "treasury 70",
                        "O3 2 fanatic household knights in 2",
                        "hostility France 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void fiveOfClubsBringsGermansAndCostsBothSidesKnights() {
        field.draw("5C")
                .then("4 | opponent: command 2 | 1 | edward: unit E1 | edward: unit E4 | 1")
                .changes(
                        "O4 5 warrior German mercenaries in 2",
                        "E1 5 warrior knights in 1",
                        "E4 3 veteran household knights in 2",
                        "O1 3 warrior knights in 1");
    }

    @Test
    void fiveOfDiamondsRushesASubordinateForTwoTurnsAndHaltsTheRest() {
        field.draw("5D")
                .then("edward: command 2 | 5")
                .changes("E command2 mid-table advance 2", "E command1 usual halted 3", "E command3 usual halted 3");
    }

    @Test
    void fiveOfHeartsSendsIrishOverToTheScotsWithAHero() {
        field.draw("5H")
                .then("3 | opponent: command 1")
                .changes("E5 3 warband Irish kerns in 2", "O4 3 warband Irish kerns in 1", "O4 heroes 1");
    }

    @Test
    void fiveOfSpadesAddsHobilarsAndGivesTheSideWithTheNewlyPoorLeaderAHero() {
        field.draw("5S")
                .then("6 | opponent: command 1 | 3 | 1 | edward: unit E5")
                .changes("O4 4 warrior hobilars in 1", "E leader1 poor king", "E5 heroes 1", "hostility France 1");
    }

    @Test
    void sixOfClubsLosesMilitiaImprovesAFrenchLeaderAndCallsTheGarrison() {
        field.draw("6C")
                .then("5 | opponent: command 1 | edward: enlarge E6 | edward: done")
                .changes(
                        "E2 3 poor shire militia in 1",
                        "O leader1 exceptional",
                        "hostility Wales 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void sixOfDiamondsHelpsTheWelshCallsTheGarrisonAndStirsScotland() {
        field.draw("6D")
                .then("opponent: command 1 | opponent: unit O3 | edward: enlarge E6 | edward: done")
                .changes(
                        "O leader1 exceptional",
                        "O wagons 4 4",
                        "O3 heroes 1",
                        "hostility Scotland 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void sixOfHeartsDigsPotholesAfterTheTerrainAndCapsEachWagon() {
        field.draw("6H")
                .then("4 | 3")
                .changes("terrain1 potholes by opponent after-terrain anywhere width=5 length=4", "E wagons 2 2");
    }

    @Test
    void sixOfSpadesAddsKernsAndLowersARandomLeader() {
        field.draw("6S")
                .then("2 | opponent: command 2 | 4 | 2")
                .changes("O4 3 warband Irish kerns in 2", "O leader2 poor", "hostility France 1");
    }

    @Test
    void sevenOfClubsAddsTwoBoltShootersAndAWagonAndCostsAFullDie() {
        field.draw("7C")
                .then("opponent: command 1 | 6 | edward: enlarge E6 | edward: done")
                .changes(
                        "O4 2 warrior bolt shooters in 1",
                        "O wagons 4 4",
                        "treasury 40",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void sevenOfDiamondsMakesAWelshLeaderCharismaticAndDelaysEdwardsPriests() {
        field.draw("7D")
                .then("1 | 4 | edward: enlarge E6 | edward: done | 5 6")
                .changes(
                        "O leader1 charismatic",
                        "treasury 60",
                        "E priests 1 on turn 11",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void sevenOfHeartsLaysAStreamThenARoadAndBridgeBeforeOtherTerrain() {
        field.draw("7H")
                .then("2 | edward: unit E1")
                .changes(
                        "terrain1 stream by opponent before-terrain along-the-table max-width=2",
                        "terrain2 road by edward before-terrain anywhere width=2",
                        "terrain3 bridge by edward before-terrain over-the-stream width=2",
                        "O leader2 exceptional",
                        "E1 heroes 1");
    }

    @Test
    void sevenOfSpadesAddsAHeroAndAWagonAndMakesKnightsFanatic() {
        field.draw("7S")
                .then("opponent: unit O2 | opponent: unit O1 | edward: enlarge E6 | edward: done")
                .changes(
                        "O2 heroes 1",
                        "O wagons 4 4",
                        "O1 4 fanatic knights in 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void eightOfClubsSendsCrossbowmenWhoArriveLateAtTheBaseline() {
        field.draw("8C")
                .then("1 | opponent: command 1 | 6")
                .changes("O4 2 warrior Angevin crossbowmen in 1", "O4 arrives 3 baseline");
    }

    @Test
    void eightOfDiamondsCapsEachWagonImprovesAWelshLeaderAndLosesKnights() {
        field.draw("8D")
                .then("1 | 1 | 4 | edward: unit E1 | edward: unit E1")
                .changes("E wagons 1 1", "O leader1 exceptional", "E1 4 warrior knights in 1");
    }

    @Test
    void eightOfHeartsDelaysACommandOfEdwardsChoice() {
        field.draw("8H").then("edward: command 2 | 6").changes("E command2 marked-entry turn 6", "hostility Wales 1");
    }

    @Test
    void eightOfSpadesCapsEdwardsTotalSupplyAddsAHeroAndCallsTheGarrison() {
        field.draw("8S")
                .then("1 | edward: capacity 2 | opponent: unit O1 | edward: enlarge E6 | edward: done")
                .changes(
                        "E wagons 2 1",
                        "O1 heroes 1",
                        "hostility France 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void nineOfClubsLosesIrishAndAddsABoltShooterAndAWagon() {
        field.draw("9C")
                .then("6 | opponent: command 2 | edward: enlarge E6 | edward: done")
                .changes(
                        "E5 3 warband Irish kerns in 2",
                        "O4 1 warrior bolt shooters in 2",
                        "O wagons 4 4",
                        "hostility Wales 1",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void nineOfDiamondsDelaysASubordinate() {
        field.draw("9D").then("edward: command 3 | 2").changes("E command3 marked-entry turn 2");
    }

    @Test
    void nineOfHeartsPlacesALargeBogAndAddsAHero() {
        field.draw("9H")
                .then("4 5 | opponent: unit O2")
                .changes(
                        "terrain1 bog by opponent after-deployment anywhere max-radius=9 clearance=16",
                        "O2 heroes 1",
                        "hostility France 1");
    }

    @Test
    void nineOfSpadesLaysAStreamFromEdgeToEdgeAndABridge() {
        field.draw("9S")
                .then("3 4")
                .changes(
                        "terrain1 stream by opponent before-terrain from-edge-to-edge max-width=2 max-length=70",
                        "terrain2 bridge by edward before-terrain over-the-stream width=2");
    }

    @Test
    void tenOfClubsSendsFanaticKnightsLateAndCapsEachWagon() {
        field.draw("10C")
                .then("5 | opponent: command 1 | 1 | 6")
                .changes("O4 4 fanatic zealous knights in 1", "O4 arrives 2 baseline", "E wagons 3 3");
    }

    @Test
    void tenOfDiamondsDeploysOnlyTheTrainAndBringsOnACommandATurn() {
        field.draw("10D").changes("E camp 12", "E command1 column", "E command2 column", "E command3 column");
    }

    @Test
    void tenOfHeartsRaisesARidgeAndLetsTheScotSlowACommand() {
        field.draw("10H")
                .then("2 6 | opponent: command 1 | 3")
                .changes(
                        "terrain1 ridge by opponent before-terrain anywhere max-length=18 steep=8",
                        "E command1 usual half-rate 2");
    }

    @Test
    void tenOfSpadesAddsTheCommonestKnightsAHeroAndImprovesAnyLeader() {
        field.draw("10S")
                .then("3 | opponent: command 2 | opponent: unit O4 | 1")
                .changes(
                        "O4 3 warrior knights in 2",
                        "O4 heroes 1",
                        "E leader1 charismatic king",
                        "hostility Scotland 1");
    }

    @Test
    void jackSendsHobilarsToASecretEntryGivesEdwardAHeroAndAllowsAnObstacle() {
        field.draw("JD")
                .then(
                        "4 | opponent: command 2 | 5 | opponent: enter left-flank-english-half | 3 | 1 | edward: unit E4 | opponent: hedge | 2")
                .changes(
                        "O4 5 fanatic hobilars in 2",
                        "O4 heroes 1",
                        "entry left-flank-english-half",
                        "O4 arrives 3 secret",
                        "E4 heroes 1",
                        "terrain1 hedge by opponent before-terrain anywhere length=16 adjustment=2",
                        "removed JC JD JH JS");
    }

    @Test
    void queenBringsALegateCapsEachWagonAndStirsTheRegion() {
        field.draw("QH")
                .then("4 | edward: enlarge E6 | edward: done | 2 | opponent: unit O1")
                .changes(
                        "O relic with commander",
                        "E wagons 2 2",
                        "treasury 90",
                        "O1 heroes 1",
                        "hostility Scotland 1",
                        "removed QC QD QH QS",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void kingRecallsEdwardAddsAWagonAndRaisesAUnitsMorale() {
        field.draw("KS")
                .then("4 5 | edward: enlarge E6 | edward: done | opponent: unit O2")
                .changes(
                        "E leader1 average",
                        "O wagons 4 4",
                        "O2 8 veteran Scottish spearmen in 1",
                        "removed KC KD KH KS",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void aceMarriesEdwardCalmsTheBridesRegionAndHelpsTheOpponent() {
        field.draw("AC")
                .then("opponent: unit O1 | 5 | edward: enlarge E6 | edward: done")
                .changes(
                        "wife France",
                        "marriages France 1",
                        "hostility France -1",
                        "O1 heroes 1",
                        "O wagons 4 4",
                        "O leader2 exceptional",
                        "removed AC",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            3H;  1 | opponent: command 1 | 1 | 1; 3HI, fanatic, irregular, axe and shield
            5C;  1 | opponent: command 1;         4HI, warrior, trained, pike
            6S;  1 | opponent: command 1;         2SI, warband, irregular, javelin and shield
            7C;  opponent: command 1;             3UI, warrior, trained, bolt shooter
            8C;  1 | opponent: command 1;         4LAI, warrior, trained, crossbow and pavise
            """)
    void newUnitsHaveTheirPrintedProfiles(String card, String script, String profile) {
        assertThat(field.draw(card)
                        .then(script)
                        .battle()
                        .opponent()
                        .unit(4)
                        .get()
                        .troops()
                        .profile())
                .isEqualTo(profile);
    }
}

package io.github.hasard.edward.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Names;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.game.Turn;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignTest {
    private static final String QUIET = "1 | 1 | 1 | 1";
    /** No attrition, average leaders for two armies of three commands, and the usual musters. */
    private static final String MARCH =
            "1 | 3 3 | 3 3 | 3 3 | 3 3 | 3 3 | 1 | 3 3 | 3 3 | 3 3 | edward: fill | opponent: fill";

    private final Script start = Script.of(EdwardI.tableCampaign());

    @Test
    void theFirstSeasonYieldsEightHundredAtFullTax() {
        assertThat(start.realm().treasury()).isEqualTo(500);
        assertThat(policy(start, "full", 0).then("1 | 1 | 1").realm().treasury())
                .isEqualTo(710);
        assertThat(policy(start, "full", 0).then(QUIET).realm().base())
                .as("a tenth of 800 is saved")
                .isEqualTo(580);
    }

    @Test
    void halfTaxYieldsHalfAndSavingsRoundDownAndAccumulate() {
        Script second = policy(start, "half", 0).then(QUIET);
        assertThat(second.realm().base()).isEqualTo(500 + 650 / 10);
        assertThat(policy(second, "half", 0).then(QUIET).realm().base()).isEqualTo(565 + 71);
    }

    @ParameterizedTest
    @CsvSource({
        "full, 0, 3, false",
        "full, 0, 4, true",
        "half, 0, 4, false",
        "half, 0, 5, true",
        "full, 50, 4, false",
        "full, 50, 5, true",
        "full, 75, 5, false",
        "full, 75, 6, true",
        "half, 75, 6, false"
    })
    void fullTaxAddsOneToHostilityAndGarrisonsTakeOffOneOrTwo(String tax, int garrison, int face, boolean hostile) {
        assertThat(policy(start, tax, garrison)
                        .then(String.valueOf(face))
                        .realm()
                        .province(Region.FRANCE)
                        .hostile())
                .isEqualTo(hostile);
    }

    @Test
    void garrisonsArePaidForAndLapse() {
        Script bought = policy(start, "full", 75);
        assertThat(bought.realm().treasury()).isEqualTo(200);
        assertThat(bought.then(QUIET).realm().provinces().map(Province::garrison))
                .containsOnly(0);
        assertThat(start.then("edward: tax france full")
                        .refusal("garrison france 60")
                        .code())
                .isEqualTo("garrison-size");
    }

    @Test
    void aHostileRegionAddsItsTaxToItsOwnArmy() {
        Script rising = scotlandRises(start);
        assertThat(rising.realm().treasury()).isEqualTo(730);
        assertThat(rising.then("edward: army scotland 500 | " + MARCH)
                        .battle()
                        .opponent()
                        .points())
                .isEqualTo(380 + 70);
    }

    @Test
    void armiesComeInStepsOfFiftyFromTwoHundredAndMustBePaidFor() {
        Script rising = policy(start, "full", 0).then("6 | 6 | 1 | 1");
        assertThat(rising.refusal("army france 225").code()).isEqualTo("army-size");
        assertThat(rising.refusal("army france 150").code()).isEqualTo("army-size");
        Script poorer = rising.then("edward: army france 400");
        assertThat(poorer.moves()).containsExactly("army wales 0", "army wales 200", "army wales 250");
        assertThat(poorer.refusal("army wales 300").code()).isEqualTo("too-dear");
    }

    @Test
    void edwardLeadsOneArmyAndOrdersTheBattles() {
        Script script = policy(start, "full", 0)
                .then("6 | 6 | 1 | 1 | edward: army france 400 | edward: army wales 250")
                .then("edward: lead france | edward: fight wales | 1 | 4 4 | 1 1 | 1 | 3 3 | 3 3 | 3 3");
        assertThat(script.battle().edward().commands().map(Command::leader))
                .containsExactly(
                        Leader.of("the English commander", Quality.EXCEPTIONAL),
                        Leader.of("the English second", Quality.POOR));
    }

    @Test
    void edwardKeepsHisBestRollAndACommanderAddsTwo() {
        Script script = scotlandRises(start)
                .then("edward: army scotland 500 | 1 | 1 1 | 5 5 | 2 2 | 5 5 | 2 3 | 1 | 1 1 | 6 6 | 4 5");
        assertThat(script.battle()
                        .edward()
                        .commands()
                        .map(command -> command.leader().quality()))
                .containsExactly(Quality.CHARISMATIC, Quality.EXCEPTIONAL, Quality.AVERAGE);
        assertThat(script.battle()
                        .opponent()
                        .commands()
                        .map(command -> command.leader().quality()))
                .containsExactly(Quality.POOR, Quality.CHARISMATIC, Quality.AVERAGE);
    }

    @ParameterizedTest
    @CsvSource({
        "scotland, 1, 500",
        "scotland, 2, 475",
        "scotland, 4, 450",
        "scotland, 6, 450",
        "england, 2, 500",
        "england, 4, 475"
    })
    void attritionIsWorseByOneForEdwardAbroad(String region, int face, int fielded) {
        Script rising = policy(start, "full", 0).then(region.equals("england") ? "1 | 1 | 1 | 6" : "1 | 1 | 6 | 1");
        var rolled = (CampaignEvent.AttritionRolled) rising.then("edward: army " + region + " 500 | " + face)
                .match()
                .events()
                .last();
        assertThat(rolled.after()).isEqualTo(fielded);
    }

    @Test
    void anArmyStartsWithItsCompulsoryTroopsAndBuysTheRest() {
        Script script = scotlandRises(start)
                .then("edward: army scotland 500 | " + MARCH.substring(0, MARCH.indexOf(" | edward")));
        assertThat(script.battle().edward().units().map(Unit::describe))
                .containsExactlyInAnyOrder(
                        "3 stands of knights", "4 stands of shire militia", "2 stands of Welsh longbowmen");
        // 500 less 60, 20 and 16 for those, 10 for a priest and 20 for two wagons.
        assertThat(((Turn.Decision) script.match().turn()).prompt()).contains("374");
        Script hired = script.then("edward: hire wagon | edward: hire priest | edward: hire hero | edward: unit E1");
        assertThat(((Turn.Decision) hired.match().turn()).prompt()).contains("339");
        assertThat(hired.battle().edward())
                .returns(12, Army::supply)
                .returns(2, Army::priests)
                .returns(1, Army::heroes);
        assertThat(hired.refusal("hire priest").code()).isEqualTo("list-maximum");
    }

    @ParameterizedTest
    @CsvSource({"victory, 523, 1", "draw, 523, 0", "defeat, 503, 0"})
    void onlyADefeatCutsTheBase(String verdict, int base, int wins) {
        Realm realm = battle(start, "4H", verdict).realm();
        assertThat(realm.base())
                .as("500, a tenth of the 230 unspent, less any cut")
                .isEqualTo(base);
        assertThat(realm.province(Region.SCOTLAND).wins()).isEqualTo(wins);
    }

    @Test
    void aRisingLeftUnfoughtCutsTheBase() {
        assertThat(scotlandRises(start).then("edward: army scotland 0").realm().base())
                .isEqualTo(490 + 73);
    }

    @Test
    void aCardsHostilityModifierIsSpentOnTheNextRoll() {
        Script stirred = policy(battle(start, "9H | 1 1 | opponent: unit O1", "draw"), "full", 0);
        Province france = stirred.then("3").realm().province(Region.FRANCE);
        assertThat(france.hostile()).as("3, +1 for tax and +1 for the card").isTrue();
        assertThat(france.hostilityModifier()).isZero();
    }

    @Test
    void aRegionBeatenTwiceInARowIgnoresTheCardsModifier() {
        String queen = "QH | 1 | 1 | opponent: unit O1";
        Script twice = policy(battle(battle(start, "4H", "victory"), queen, "victory"), "full", 0)
                .then("1 | 1 | 5");
        assertThat(twice.realm().province(Region.SCOTLAND).hostile())
                .as("5, +1 for tax, -2 subdued, no card")
                .isFalse();
        assertThat(twice.match().events()).contains(new CampaignEvent.ModifierIgnored(Region.SCOTLAND, 1));
        Script broken = policy(
                        battle(battle(battle(start, "4H", "victory"), "4H", "draw"), queen, "victory"), "full", 0)
                .then("1 | 1 | 3");
        assertThat(broken.realm().province(Region.SCOTLAND).hostile())
                .as("a draw broke the run")
                .isTrue();
    }

    @Test
    void whatACardTookBeyondTheTreasuryComesOffNextSeasonsPointsButNotTheBase() {
        Script poor = Script.of(EdwardI.tableCampaign().withData(Script.json("{'revenues': {'openingBase': 280}}")));
        Realm next = battle(poor, "QH | 1 | 6 | opponent: unit O1", "draw").realm();
        assertThat(next)
                .as("10 were left, and the Queen took 30")
                .returns(280, Realm::base)
                .returns(260, Realm::treasury)
                .returns(0, Realm::debt);
    }

    @Test
    void tenQuietSeasonsAreADefeat() {
        Script script = List.range(0, 10)
                .foldLeft(start, (at, season) -> policy(at, "half", 0).then(QUIET));
        assertThat(script.match().result())
                .returns("defeat", Result::ending)
                .returns(List.of("opponent"), Result::winners);
    }

    @Test
    void aBaseBelowTwoHundredIsRuin() {
        Script script = Script.of(EdwardI.tableCampaign().withData(Script.json("{'revenues': {'openingBase': 205}}")));
        assertThat(scotlandRises(script)
                        .then("edward: army scotland 0")
                        .match()
                        .result()
                        .ending())
                .isEqualTo("ruin");
    }

    @Test
    void aRegionCountsForTwoVictoriesAtMostAndAMarriageForOne() {
        Script script = battle(battle(start, "AH | opponent: unit O1 | 1", "victory"), "4H", "victory");
        assertThat(script.match().state().victories()).isEqualTo(2);
        assertThat(battle(script, "AD | opponent: unit O1 | 1", "defeat")
                        .match()
                        .state()
                        .victories())
                .isEqualTo(3);
    }

    @Test
    void enoughVictoriesWinAtTheEndAndAllOfThemAtOnce() {
        Script oneSeason = Script.of(EdwardI.tableCampaign()
                .withData(Script.json("{'length': {'seasons': 1}, 'victory': {'victoryOn': 1}}")));
        assertThat(battle(oneSeason, "4H", "victory").match().result().ending()).isEqualTo("victory");
        Script oneEach = Script.of(
                EdwardI.tableCampaign().withData(Script.json("{'victory': {'winsPerRegion': 1, 'victoryOn': 4}}")));
        Script married = List.of("AC", "AD", "AS")
                .foldLeft(oneEach, (at, ace) -> battle(at, ace + " | opponent: unit O1 | 1", "draw"));
        assertThat(battle(married, "4H", "victory").match().result())
                .returns("triumph", Result::ending)
                .returns(List.of("edward"), Result::winners);
    }

    @Test
    void theQuickResolverAddsAPipForEachFivePercentOfLead() {
        Script weighed = scotlandRises(start)
                .then("edward: army scotland 600 | " + MARCH.replaceFirst("3 3", "3 3 | 3 3")
                        + " | 4H | edward: quick");
        var strengths =
                (CampaignEvent.StrengthsWeighed) weighed.match().events().last();
        int edge = (strengths.edward() - strengths.opponent()) * 20 / strengths.opponent();
        assertThat(edge).isBetween(2, 6).isEqualTo(strengths.edge());
        assertThat(verdict(weighed.then("1 1 | 1 " + edge))).isEqualTo(Verdict.VICTORY);
        assertThat(verdict(weighed.then("1 1 | 2 " + edge))).isEqualTo(Verdict.DRAW);
        assertThat(verdict(weighed.then("1 1 | 3 " + edge))).isEqualTo(Verdict.DEFEAT);
    }

    @Test
    void aSeasonIsToldStepByStep() {
        Script script = battle(start, "4H", "defeat");
        assertThat(script.match().events().map(Event::text))
                .containsSubsequence(
                        "Season 1 begins with a base of 500.",
                        "France is taxed at the full rate, with no garrison.",
                        "France rolls 1 at +1, hostile on 5: it stays quiet, and pays 70.",
                        "Scotland rolls 6 at +1, hostile on 5: it rises, and keeps its tax of 70.",
                        "Edward sends 500 points against the Scottish army.",
                        "Edward leads the army in Scotland himself.",
                        "The English army in Scotland rolls 1 for attrition, at +1 for being abroad, and fields all 500 points.",
                        "Edward rolls 3 and 3, then 3 and 3, then 3 and 3 for quality, keeping the best, at +2 as commander: with 8, he is average.",
                        "The English second rolls 3 and 3 for quality: with 6, he is average.",
                        "The Scottish army rolls 1 for attrition, and fields all 450 points.",
                        "Edward's compulsory troops cost 126 points: under Edward, 3 stands of knights (E1); under the English second, 4 stands of shire militia (E2); under the English third, 2 stands of Welsh longbowmen (E3); with 1 priest and 2 supply wagons.",
                        "The battle in Scotland is an English defeat: the base falls by 20.",
                        "Season 1 ends with 230 points unspent: the base gains 23, and the rest is lost.",
                        "Season 2 begins with a base of 503, 23 of it from savings.");
        assertThat(script.realm().battles()).isEqualTo(1);
        assertThat(battle(start, "4H", "draw").match().events().map(Event::text))
                .contains("The battle in Scotland is a draw.");
        assertThat(scotlandRises(start)
                        .then("edward: army scotland 0")
                        .match()
                        .events()
                        .map(Event::text))
                .contains("The rising in Scotland goes unanswered: the base falls by 10.");
    }

    @Test
    void eachStepOfASeasonSaysWhatItDecides() {
        Script risen = policy(start, "full", 0).then("6 | 6 | 1 | 1");
        Script sent = risen.then("edward: army france 400 | edward: army wales 250");
        Script marching = sent.then("edward: lead france | edward: fight wales");
        assertThat(List.of(
                                start,
                                start.then("edward: tax france full"),
                                policy(start, "full", 0),
                                risen,
                                sent,
                                sent.then("edward: lead france"),
                                marching,
                                marching.then("1"))
                        .map(Script::question))
                .containsExactly(
                        "Set the tax in France",
                        "Buy a garrison for France",
                        "Hostility of France",
                        "Send an army against 460 points in France",
                        "Choose the army that Edward leads in person",
                        "Choose the next battle",
                        "Attrition of the English army",
                        "Quality of the English commander");
    }

    @Test
    void theLastPointsInTheTreasuryCanBeSpentAndNoMore() {
        Script poor = Script.of(EdwardI.tableCampaign().withData(Script.json("{'revenues': {'openingBase': 50}}")))
                .then("edward: tax france full");
        assertThat(poor.moves()).containsExactly("garrison france 0", "garrison france 50");
        assertThat(poor.refusal("garrison france 75").code()).isEqualTo("too-dear");
        assertThat(poor.refusal("garrison wales 50").code()).isEqualTo("illegal-move");
    }

    @Test
    void aBaseOfExactlyTwoHundredIsNotRuin() {
        Script script = Script.of(EdwardI.tableCampaign().withData(Script.json("{'revenues': {'openingBase': 210}}")));
        assertThat(scotlandRises(script).then("edward: army scotland 0").realm().season())
                .isEqualTo(2);
    }

    @Test
    void theOpponentScoresTheVictoriesThatHeDenied() {
        Script oneSeason = Script.of(EdwardI.tableCampaign().withData(Script.json("{'length': {'seasons': 1}}")));
        Result result = battle(oneSeason, "4H", "victory").match().result();
        assertThat(result.scores().values()).containsExactly(1, 7);
        assertThat(result.summary()).endsWith("with 1 of 8 victories after 1 battle in 1 season.");
    }

    @Test
    void theSecretEntryIsShownWhenTheBattleIsSettled() {
        String jack =
                "JH | 1 | opponent: command 1 | 1 | opponent: enter baseline-centre | 1 | 1 | edward: unit E1 | opponent: neither";
        Script script = battle(start, jack, "draw");
        assertThat(script.match().eventsSeenBy(Side.EDWARD.seat()).map(Event::text))
                .contains("The secret entry point was in the centre of the opponent's baseline.");
        assertThat(script.match().state().secretEntry()).isEmpty();
    }

    @Test
    void aSeasonsSecondBattleFollowsTheFirst() {
        Script first = policy(start, "full", 0)
                .then("6 | 6 | 1 | 1 | edward: army france 400 | edward: army wales 250 | edward: lead france")
                .then(
                        "edward: fight wales | 1 | 4 4 | 1 1 | 1 | 3 3 | 3 3 | 3 3 | edward: fill | opponent: fill | 9D | edward: keep all | 1");
        assertThat(first.question()).startsWith("Fight the battle in Wales");
        assertThat(first.then("edward: report draw | 1").question()).isEqualTo("Quality of Edward");
    }

    @Test
    void pointsMeantForAnotherRegionOrOfAnOddSizeAreNotCalledTooDear() {
        Script rising = scotlandRises(start);
        assertThat(rising.refusal("army scotland 730").code())
                .as("all of the treasury")
                .isEqualTo("army-size");
        assertThat(rising.match()
                        .play(new CampaignMove.SendArmy(Region.WALES, 9000))
                        .getLeft()
                        .code())
                .isEqualTo("illegal-move");
        assertThat(start.then("edward: tax france full")
                        .match()
                        .play(new CampaignMove.Garrison(Region.WALES, 9000))
                        .getLeft()
                        .code())
                .isEqualTo("illegal-move");
    }

    @Test
    void aQuickBattleIsToldWithItsStrengthsAndRolls() {
        assertThat(new CampaignEvent.StrengthsWeighed(400, 440, -2).text()).endsWith("400 to 440: Edward rolls at -2.");
        assertThat(new CampaignEvent.StrengthsWeighed(400, 401, 0).text()).endsWith("neither has an edge.");
        Script rolled =
                scotlandRises(start).then("edward: army scotland 500 | " + MARCH + " | 4H | edward: quick | 2 3");
        assertThat(rolled.match().events().last().text()).isEqualTo("Edward's battle roll: 2D shows 2 3, making 5.");
        assertThat(rolled.question()).isEqualTo("The opponent's battle roll");
        int edge =
                ((CampaignEvent.StrengthsWeighed) rolled.match().events().init().last()).edge();
        assertThat(rolled.then("4 4").match().events().map(Event::text))
                .contains("In all, Edward has " + (5 + edge) + " against the opponent's 8.");
    }

    @Test
    void aHostilityModifierIsToldPartByPartAndAVictoryIsCounted() {
        Script twice = battle(battle(start, "4H", "victory"), "AH | opponent: unit O1 | 1", "victory");

        assertThat(policy(twice, "full", 50).then(QUIET).match().events().map(Event::text))
                .containsSubsequence(
                        "Scotland counts for 1 victory, and Edward has 1 in all.",
                        "Scotland counts for 2 victories, and Edward has 2 in all.",
                        "Scotland counts for 2 victories, and Edward has 2 in all.",
                        "The Hostility roll of Scotland takes +1 for full tax, -1 for the garrison and -2 for being beaten twice in a row.");
        assertThat(policy(start, "half", 75).then(QUIET).match().events().map(Event::text))
                .contains(
                        "Season 1 ends with 350 points unspent: the base gains 35, and the rest is lost. Edward's garrison goes home from France, Wales, Scotland and England.");
    }

    private static Verdict verdict(Script script) {
        return ((CampaignEvent.BattleEnded) script.match()
                        .events()
                        .findLast(CampaignEvent.BattleEnded.class::isInstance)
                        .get())
                .verdict();
    }

    private static Script policy(Script at, String tax, int garrison) {
        return Array.of(Region.values())
                .map(Names::of)
                .foldLeft(
                        at,
                        (script, region) -> script.then("edward: tax " + region + " " + tax + " | edward: garrison "
                                + region + " " + garrison));
    }

    private static Script scotlandRises(Script at) {
        return policy(at, "full", 0).then("1 | 1 | 6 | 1");
    }

    private static Script battle(Script at, String event, String verdict) {
        return scotlandRises(at)
                .then("edward: army scotland 500 | " + MARCH + " | " + event + " | edward: report " + verdict);
    }
}

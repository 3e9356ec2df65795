package io.github.hasard.edward.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Rank;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckTest {
    private static final String QUEEN = "4 | edward: done | 2 | opponent: unit O1";
    private static final String ACE = "opponent: unit O1 | 5 | edward: done";

    private final Field field = Field.usual();

    @Test
    void cardsAreDrawnUntilACourtCardAnAceOrTheRegionsSuitShows() {
        Script inWales = Script.of(field.in(Region.WALES));
        assertThat(inWales.then("2C 10H 7S 9D").battle().card()).containsExactly(Card.parse("9D"));
        assertThat(inWales.then("2C KS").battle().card()).containsExactly(Card.parse("KS"));
        assertThat(inWales.refusal("2C").message()).contains("Too few");
        assertThat(inWales.refusal("9D 2C").message()).contains("Too many");
        assertThat(inWales.refusal("2C 2C 9D").message()).contains("impossible");
    }

    @Test
    void aFullDeckHasTwentyFiveEventsOfWhichSixteenAreCourtCardsOrAces() {
        Distribution<Card> odds = draw(field);
        assertThat(odds.size()).isEqualTo(25);
        assertThat(odds.probabilityOf(card -> !card.rank().isNumbered())).isEqualTo(Fraction.of(16, 25));
    }

    @Test
    void withJacksQueensAndKingsGoneFourEventsInThirteenAreAces() {
        Distribution<Card> odds = draw(field.with("realm", "{'removedCards': ['J', 'Q', 'K']}"));
        assertThat(odds.probabilityOf(card -> card.rank() == Rank.ACE)).isEqualTo(Fraction.of(4, 13));
    }

    @Test
    void aUsedQueenKeepsEveryQueenOutOfTheNextBattle() {
        Battle before = field.in(Region.FRANCE).start().battle().get();
        Realm after = field.draw("QH").then(QUEEN).realm();
        Script next = Script.of(EdwardI.event(Region.FRANCE, before.edward(), before.opponent(), after));
        assertThat(next.refusal("QC").code()).isEqualTo("impossible-roll");
    }

    @Test
    void aUsedNumberedCardReturnsUnlessTheRulingKeepsItOut() {
        assertThat(field.draw("4H").realm().discards()).isEmpty();
        Field strict = field.ruling("usedCardsReturn", false);
        assertThat(strict.draw("4H").realm().discards()).containsExactly(Card.parse("4H"));
        assertThat(draw(strict.with("realm", "{'discards': ['4H']}")).probability(Card.parse("4H")))
                .isEqualTo(Fraction.ZERO);
    }

    @Test
    void discardsReturnWhenARegionHasNoOtherEventLeft() {
        Field exhausted = field.ruling("usedCardsReturn", false)
                .with(
                        "realm",
                        "{'removedCards': ['J', 'Q', 'K', 'A'], 'discards': ['2H', '3H', '4H', '5H', '6H', '7H', '8H', '9H', '10H']}");
        assertThat(exhausted.draw("4H").realm().discards()).containsExactly(Card.parse("4H"));
    }

    @Test
    void aQueenStirsTheBattlesRegionAndAnAceCalmsItsSuits() {
        assertThat(Script.of(field.in(Region.WALES)).then("QS | " + QUEEN).changes())
                .contains("hostility Wales 1");
        assertThat(Script.of(field.in(Region.WALES)).then("AS | " + ACE).changes())
                .contains("hostility England -1", "wife England");
    }

    @Test
    void theApplicableRegionIsARuling() {
        assertThat(Script.of(field.ruling("queenRegion", "suit").in(Region.WALES))
                        .then("QS | " + QUEEN)
                        .changes())
                .contains("hostility England 1");
        assertThat(Script.of(field.ruling("aceRegion", "battle").in(Region.WALES))
                        .then("AS | " + ACE)
                        .changes())
                .contains("hostility Wales -1");
    }

    @Test
    void aSecondAceIsARemarriageAndTheFirstStillCounts() {
        Script script = married().draw("AH").then(ACE);
        assertThat(script.match().events()).contains(new CampaignEvent.Married(Region.SCOTLAND, true));
        assertThat(script.realm().wife()).containsExactly(Region.SCOTLAND);
        assertThat(script.match().state().victories()).isEqualTo(2);
    }

    @Test
    void byAnotherRulingOnlyThePresentMarriageCounts() {
        assertThat(married()
                        .ruling("everyMarriageCounts", false)
                        .draw("AH")
                        .then(ACE)
                        .match()
                        .state()
                        .victories())
                .isEqualTo(1);
    }

    @Test
    void byAnotherRulingOnlyARemarriageAffectsTheBattle() {
        field.ruling("firstAceAffectsBattle", false)
                .draw("AH")
                .changes("wife Scotland", "marriages Scotland 1", "hostility Scotland -1", "removed AH");
        assertThat(married()
                        .ruling("firstAceAffectsBattle", false)
                        .draw("AH")
                        .then(ACE)
                        .changes())
                .contains("O wagons 4 4");
    }

    @Test
    void aSmallerEnglishArmyMayCancelOneCondition() {
        Script script = smaller().draw("4H");
        assertThat(script.moves()).containsExactly("keep all", "cancel 1", "cancel 2");
        script.then("edward: cancel 1").changes("E priests 0");
        script.then("edward: cancel 2").changes("E wagons 4");
        script.then("edward: keep all").changes("E wagons 4", "E priests 0");
    }

    @Test
    void aCourtCardLeavesTheDeckEvenWithAConditionCancelled() {
        smaller()
                .draw("JC")
                .then("edward: cancel 1 | edward: unit E1 | opponent: neither")
                .changes("E1 heroes 1", "removed JC JD JH JS");
    }

    @Test
    void byAnotherRulingCampaignConditionsCannotBeCancelled() {
        assertThat(smaller()
                        .ruling("campaignConditionsCancellable", false)
                        .draw("2S")
                        .moves())
                .containsExactly("keep all", "cancel 1", "cancel 2");
    }

    @ParameterizedTest
    @CsvSource({"next-season, debt 40", "base, base 460", "forgiven, treasury 0"})
    void whatTheTreasuryCannotPayFallsWhereTheRulingSays(String ruling, String consequence) {
        Seq<String> changes = field.with("realm", "{'treasury': 20}")
                .with("garrison", "0")
                .ruling("shortfall", ruling)
                .draw("7C")
                .then("opponent: command 1 | 6")
                .changes();
        assertThat(changes.filter(change -> change.matches("(treasury|debt|base) .*")))
                .containsOnly("treasury 0", consequence);
    }

    @Test
    void aGarrisonBuysOnlyUnusedAllowableTroops() {
        Script script = field.draw("4C").then("1");
        assertThat(script.refusal("enlarge E4").code())
                .as("household knights are at their 4")
                .isEqualTo("list-maximum");
        assertThat(script.refusal("raise highlanders").code()).isEqualTo("not-listed");
        assertThat(script.refusal("hire hero").code()).isEqualTo("troops-only");
        Script knights = script.then("edward: raise knights | edward: command 3");
        assertThat(knights.refusal("enlarge E1").code())
                .as("10 points are left")
                .isEqualTo("too-dear");
        knights.then("edward: enlarge E6")
                .changes(
                        "E leader2 poor",
                        "E7 2 warrior knights in 3",
                        "E6 5 warrior foot sergeants in 3",
                        "garrisons 0");
    }

    @Test
    void theEventsCostToTheTreasuryHasExactOdds() {
        // In Scotland only the four Queens of the 25 events cost money: 10, 20 or 30, a third each.
        var game = field.withOnly("opponent", "4 knights").with("garrison", "0").in(Region.SCOTLAND);
        Distribution<Integer> cost = Forecast.of(game)
                .withPolicy((view, moves, random) -> moves.head())
                .from(game.start())
                .by(state -> 100 - state.realm().treasury());
        assertThat(cost.probability(0)).isEqualTo(Fraction.of(21, 25));
        assertThat(cost.probability(30)).isEqualTo(Fraction.of(4, 75));
    }

    private Field smaller() {
        return field.withArmy("edward", "points", "449");
    }

    private Field married() {
        return field.with(
                "realm",
                "{'wife': 'wales', 'removedCards': ['AD'], 'provinces': [{'region': 'wales', 'marriages': 1}]}");
    }

    private static Distribution<Card> draw(Field field) {
        var game = field.in(Region.SCOTLAND);
        return ((Turn.Chance) game.turn(game.start())).odds().map(outcome ->
                (Card) outcome.thrown().result());
    }
}

package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Source;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Event;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Battle files and data that are unusual, contradictory or at their limits. */
class OddInputTest {
    private final Field field = Field.usual().with("garrison", "0");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'do': 'their-hero'}                                                            | must follow new-unit
            {'do': 'new-unit', 'troops': 'knights', 'stands': 2}, {'do': 'their-attrition'} | must follow new-unit
            [{'do': 'their-hero'}, {'do': 'new-unit', 'troops': 'knights', 'stands': 2}]    | must follow new-unit
            {'do': 'rush', 'turns': 2}                                                      | of single-out
            [{'do': 'single-out', 'by': 'edward', 'then': []}, {'do': 'others-in-reserve'}] | of single-out
            [{'do': 'more-knights', 'ifNone': 'knights', 'stands': 2}, {'do': 'their-arrival', 'turn': 1, 'entry': 'secret'}] | must follow their-secret-entry
            """)
    void aWordWithNothingToActOnIsRefused(String conditions, String message) {
        assertRefused(rewritten(conditions), message);
    }

    @Test
    void aCardHasAtMostFiftyEffects() {
        String wagon = "{'do': 'wagon', 'side': 'edward'}, ";
        assertThat(rewritten("[" + wagon.repeat(50) + "]")
                        .draw("2H")
                        .battle()
                        .edward()
                        .wagons())
                .hasSize(52);
        assertRefused(rewritten("[" + wagon.repeat(51) + "]"), "at most 50 effects");
    }

    @Test
    void aCommandThatIsRushedNoLongerArrivesLate() {
        rewritten(
                        "{'do': 'single-out', 'by': 'edward', 'then': [{'do': 'arrive-late', 'turn': 3}, {'do': 'rush', 'turns': 2}]}")
                .draw("2H")
                .then("edward: command 2")
                .changes("E command2 mid-table advance 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'arrivalTurn': 3", "'deployment': 'marked-entry'"})
    void aLateCommandNeedsBothItsTurnAndItsWayIn(String half) {
        assertRefused(
                field.withArmy("edward", "commands", "[{'leader': 'A', 'quality': 'poor', 'units': [], " + half + "}]"),
                "give both or neither");
    }

    @Test
    void aRelicCannotBeWithAPriestWhoIsNotThere() {
        assertRefused(
                field.withArmy("edward", "priests", "0")
                        .withArmy("edward", "relics", "[{'name': 'a cross', 'withPriest': true}]"),
                "the army has no \"priests\"");
    }

    @ParameterizedTest
    @CsvSource({"King Edward, true", "Edward Longshanks, true", "EDWARD I, true", "Edward Bruce, false"})
    void theKingIsKnownByHisUsualNames(String name, boolean king) {
        Field led =
                field.withArmy("edward", "commands", "[{'leader': '" + name + "', 'quality': 'poor', 'units': []}]");
        assertThat(Script.of(led.in(Region.WALES))
                        .battle()
                        .edward()
                        .commanderInChief()
                        .king())
                .isEqualTo(king);
    }

    @Test
    void aWifeNamedInABattleFileCountsAsAVictory() {
        assertThat(field.with("realm", "{'wife': 'wales'}")
                        .in(Region.FRANCE)
                        .start()
                        .victories())
                .isEqualTo(1);
    }

    @Test
    void aWarbandOnTheLadderStepsFromItsOwnRung() {
        Script script = field.ruling("moraleLadder", List.of("poor", "warband", "warrior", "veteran"))
                .withOnly("edward", "4 knights")
                .withOnly("opponent", "4 Irish kerns")
                .draw("KH");
        assertThat(script.battle().opponent().units().head().troops().morale()).isEqualTo(Morale.WARRIOR);
        assertRefused(field.ruling("warbandStepsAs", "fanatic"), "on the moraleLadder");
    }

    @Test
    void theBriefingMarksConditionsThatWaitForARemarriage() {
        Script script = field.ruling("firstAceAffectsBattle", false).draw("AH");
        assertThat(script.match()
                        .state()
                        .briefing()
                        .get()
                        .sections()
                        .head()
                        .lines()
                        .map(line -> line.contains("only if he was already married")))
                .containsExactly(false, false, true, true, true);
    }

    @Tag("whole-games")
    @Test
    void aCampaignWithFixedNumbersForDiceIsPlayedToItsEnd() {
        var game = EdwardI.campaign()
                .withData(
                        Script.json(
                                "{'hostility': {'dice': 9}, 'quickBattle': {'dice': 0}, 'attrition': {'dice': 0}, 'leaders': {'roll': {'dice': 7}}}"));
        var match = Match.startWithRealDice(game).withSeededDice(Seed.of(1)).playOut(Bots.heuristic(game));
        assertThat(match.state().realm().battles()).isPositive();
        assertThat(match.events().map(Event::text))
                .contains("The English second rolls 7 for quality: with 7, he is average.");
    }

    @Tag("whole-games")
    @Test
    void theHeuristicPicksDesertersFromTwoHundredKindsOfTroops() {
        String units = List.range(0, 200)
                .map(i -> "{'troops': {'like': 'Welsh spearmen', 'name': 'band " + i + "'}, 'stands': 200}")
                .mkString(", ");
        var game = field.withArmy(
                        "edward", "commands", "[{'leader': 'A', 'quality': 'poor', 'units': [" + units + "]}]")
                .in(Region.SCOTLAND);
        var match = Script.of(game)
                .then("2H | 3")
                .match()
                .withSeededDice(Seed.of(1))
                .playOut(Bots.heuristic(game));
        assertThat(match.state().battle().get().edward().stands()).isEqualTo(200 * 200 - 3);
    }

    @Test
    void aReadingInsideAPrintedCardIsLabelledARuling() {
        Data data = EdwardI.campaign().data();
        Seq<Data.Entry> readings =
                data.entries().filter(entry -> entry.path().startsWith("cards.") && entry.source() == Source.RULING);

        assertThat(readings).allMatch(entry -> entry.note().isDefined());
        assertThat(readings.map(Data.Entry::path))
                .contains("cards.3S.conditions[2]", "cards.4H.conditions[0]", "cards.9C.conditions[1][0]");
        assertThat(Card.PACK
                        .map(Card::event)
                        .distinct()
                        .reject(card -> readings.exists(entry -> entry.path().startsWith("cards." + card + "."))))
                .as("the cards that leave nothing open but what the general rulings settle")
                .containsExactly("2C", "4D", "4S", "5D", "5H", "6H", "7D", "7S", "8C", "8D", "9D");
    }

    @Test
    void aSuitMayBeTypedAsItsSign() {
        assertThat(List.of("2♣", "10♦", "Q♥", "a♠").map(Card::parse).mkString(" "))
                .isEqualTo("2C 10D QH AS");
    }

    @Tag("whole-games")
    @Test
    void aRecordMeansTheSameWithItsKeysSorted() {
        var game = EdwardI.campaign();
        var match = Match.startWithRealDice(game).withSeededDice(Seed.of(1)).playOut(Bots.heuristic(game));
        Json sorted = sorted(match.record().toJson());
        var resorted =
                game.with(game.setup().withData(new Data(sorted.get("data").get())));
        assertThat(GameRecord.fromJson(sorted).replay(resorted).events().map(Event::text))
                .isEqualTo(match.events().map(Event::text));
    }

    private static Json sorted(Json json) {
        return json.isObject()
                ? json.entries()
                        .sortBy(member -> member._1)
                        .foldLeft(Json.object(), (object, member) -> object.with(member._1, sorted(member._2)))
                : json;
    }

    private Field rewritten(String conditions) {
        return new Field(field.battle(), Script.json("{'cards': {'2H': {'conditions': [" + conditions + "]}}}"));
    }

    private static void assertRefused(Field bad, String message) {
        assertThatThrownBy(() -> bad.in(Region.SCOTLAND))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }
}

package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Event;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the players are told, as it happens, of each thing that a card does. */
class AccountTest {
    private final Field field = Field.usual().with("garrison", "0");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            2C;  1 | edward: unit E1;                          2 stands of Edward's knights go from warrior to poor.
            2C;  1;                                            Stands of Edward's knights that drop a morale class: ½D+1 shows 1, making 2.
            2C;  1 | edward: unit E1;                          Unit E1 gives up 2 stands, and has 4 left.
            2C;  1 | edward: unit E1;                          The 2 poor stands form unit E7, under Edward.
            2D;  edward: command 3 | 4;                        The command of Lincoln deploys at mid-table, and must advance or charge for 2 turns.
            2D;  edward: command 3 | 4;                        The command of Surrey starts off the table, in reserve.
            2H;  3;                                            Edward loses 3 stands of Welsh longbowmen.
            2H;  3 | opponent: unit O1 | 4;                    The opponent's priests arrive on turn 4.
            3C;  1;                                            The opponent gains a relic: a papal banner, with a priest.
            3D;  5;                                            The weather is muddy.
            3D;  5;                                            After deployment, the opponent places a bog, up to 5" in radius, at least 16" from any English unit.
            3H;  6 | opponent: command 1 | 3;                  Unit O4 arrives on turn 2, at any table edge on the opponent's side, flanks included.
            3H;  6 | opponent: command 1 | 3 | 6;              The opponent loses 1 stand of highlanders.
            3H;  6 | opponent: command 1 | 3 | 1;              No effect: attrition of 0% takes none of its 7 stands.
            3H;  6 | opponent: command 1 | 3 | 1;              Attrition of the new unit: 1D shows 1.
            4C;  2;                                            Which leader (1 Surrey, 2 Lincoln): d2 shows 2.
            4C;  2;                                            Lincoln goes from average to poor.
            4C;  2;                                            No effect: Edward has no garrison in France.
            4D;  opponent: command 1;                          The opponent now has 2 supply wagons (capacity 4, 4).
            4S;  opponent: unit O2;                            A hero joins unit O2.
            4S;  opponent: unit O2 | 6;                        Edward's treasury loses 30.
            4S;  opponent: unit O2 | 6 | opponent: unit O1;    4 stands of the opponent's knights go from warrior to fanatic.
            4S;  opponent: unit O2 | 6 | opponent: unit O1;    The morale of unit O1 is now fanatic.
            5D;  edward: command 2 | 1;                        The command of Lincoln cannot move for 1 turn.
            5H;  5;                                            No stand may be left alone, so the number is 6, not 5.
            5H;  5;                                            Unit E5 gives up 6 stands, and is gone.
            5H;  4;                                            Edward loses 4 stands of Irish kerns to the enemy.
            5H;  4 | opponent: command 2;                      The opponent gains unit O4, 4 stands of Irish kerns (2SI, warband, irregular, javelin and shield), under Deputy.
            7C;  opponent: command 1 | 6;                      Edward's treasury loses 60.
            7H;  1;                                            Before terrain, the opponent places a fordable stream along the table's whole length, up to 2" wide.
            7H;  1;                                            Before terrain, Edward places a low stone bridge over the stream, 2" wide.
            8H;  edward: command 2 | 6;                        The command of Surrey arrives on turn 6, at a point on the baseline that one stand marks.
            8H;  edward: command 2 | 6;                        The next Hostility roll of Wales is at +1, unless it has then been beaten twice in a row.
            JD;  4 | opponent: command 2 | 4;                  The hobilars' morale (fanatic on 5 or 6): 1D shows 4.
            JD;  4 | opponent: command 2 | 5;                  5 stands of the opponent's hobilars go from warrior to fanatic.
            QH;  1;                                            The opponent gains a relic: a papal legate, with the commander-in-chief.
            KS;  4 5;                                          Edward is called back to London.
            KS;  4 5;                                          Edward's stand-in rolls 4 and 5 for quality: with 9, he is average.
            KS;  4 5 | opponent: unit O1;                      All four Kings leave the deck.
            AC;  opponent: unit O1 | 5;                        Edward marries the daughter of Phillip of France: it counts as a victory in France.
            AC;  opponent: unit O1 | 5;                        The Ace of clubs leaves the deck.
            """)
    void eachChangeIsReported(String card, String script, String sentence) {
        assertThat(told(field.draw(card).then(script))).contains(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            2C;  1 | edward: unit E1 | opponent: unit O1;  Points lost from the treasury
            2C;  5 | edward: unit E1;          Choose stand 2 of 4 to drop a morale class
            2H;  3;                            Choose a unit for a hero to join
            3C;  1;                            Allot wagon 1 its share of the capacity of 3 that is left
            4S;  opponent: unit O1 | 1;        Choose a unit that becomes fanatic
            5C;  4;                            Choose a command for 5 stands of German mercenaries
            6C;  2;                            Choose the leader who rises a level
            10H; 1 1;                          Choose one of Edward's commands (it moves at half rate for ½D turns)
            JD;  4 | opponent: command 2 | 5;  Secretly choose where the new unit will come on
            KS;  4 5;                          Choose a unit that rises a morale class
            """)
    void eachQuestionSaysWhatItDecides(String card, String script, String question) {
        assertThat(field.draw(card).then(script).question()).isEqualTo(question);
    }

    @Test
    void theDrawNamesTheCardsPassedOver() {
        assertThat(told(Script.of(field.in(Region.SCOTLAND)).then("2C 9S 4H")))
                .containsExactly(
                        "The event in Scotland is the 4 of hearts, after the 2 of clubs and the 9 of spades.",
                        "Edward now has 1 supply wagon (capacity 4).",
                        "Edward's priests miss the battle.");
        assertThat(told(field.draw("4H"))).startsWith("The event in Scotland is the 4 of hearts.");
    }

    @Test
    void aCancelledConditionIsNamed() {
        Script offered = field.withArmy("edward", "points", "449").draw("4H");
        assertThat(offered.question())
                .isEqualTo("With the smaller army, you may cancel one condition of the 4 of hearts");
        assertThat(told(offered.then("edward: cancel 2")))
                .contains("With the smaller army, Edward cancels condition 2: Edward's priests miss the battle.");
    }

    @Test
    void aConditionWithNothingToActOnSaysWhy() {
        Field bare = field.withOnly("edward", "4 bidets")
                .withOnly("opponent", "4 bidets")
                .withArmy("edward", "wagons", "0")
                .withArmy("edward", "priests", "0");
        assertThat(told(bare.draw("4H")).tail())
                .containsExactly("No effect: Edward has no supply wagon.", "No effect: Edward has no priest.");
        assertThat(told(bare.draw("2H").then("1"))).contains("No effect: Edward has no Welsh or Irish.");
        assertThat(told(bare.draw("2C").then("1"))).contains("No effect: Edward has no knights whose morale can fall.");
        assertThat(told(bare.draw("7S"))).contains("No effect: the opponent has no knights whose morale can rise.");
        assertThat(told(bare.draw("6H").then("1 | 1"))).contains("No effect: Edward has no supply wagon.");
        assertThat(told(field.withArmy("edward", "wagons", "[1]").draw("6H").then("1 | 6")))
                .contains("No effect: Edward's supply is already no more than that.");
    }

    @Test
    void aHeroWithNoUnitToJoinRidesWithTheCommander() {
        Script script = field.withOnly("opponent").draw("9H").then("1 1");
        assertThat(script.changes()).contains("O command1 usual heroes 1");
        assertThat(told(script)).contains("A hero joins the opponent's commander.");
    }

    @Test
    void stormShiftsAreToldToTheirOwnerFirstAndThenToAll() {
        Script asked = field.withOnly("edward", "4 bidets")
                .withOnly("opponent", "4 bidets")
                .draw("3S")
                .then("1");
        assertThat(asked.question()).isEqualTo("Secretly shift the roll for a storm, which comes on 4 or more");
        var match = asked.then("edward: subtract 1 | opponent: add 1").match();
        assertThat(match.eventsSeenBy(Side.EDWARD.seat()).map(Event::text))
                .endsWith(
                        "Edward secretly chooses to shift the storm roll by -1.",
                        "Edward shifts the storm roll by -1, and the opponent by +1.");
        assertThat(match.eventsSeenBy(Side.OPPONENT.seat()).map(Event::text))
                .contains("Edward secretly chooses how to shift the storm roll.");
        assertThat(told(asked.then("edward: leave the roll | opponent: add 1 | 3")))
                .contains(
                        "Edward secretly chooses to leave the storm roll alone.",
                        "Weather (a storm on 3 or more): 1D shows 3.");
    }

    @Test
    void onlyTheOpponentIsToldHisEntryPoint() {
        var match = field.draw("JD")
                .then("4 | opponent: command 2 | 1 | opponent: enter baseline-left")
                .match();
        assertThat(match.eventsSeenBy(Side.OPPONENT.seat()).last().text())
                .isEqualTo("The opponent secretly notes the entry point: on the left of the opponent's baseline.");
        assertThat(match.eventsSeenBy(Side.EDWARD.seat()).last().text())
                .isEqualTo("The opponent secretly chooses an entry point.");
    }

    @Test
    void aGarrisonsPurchasesAreListedWithTheirPrices() {
        Script script = Field.usual()
                .withOnly("edward", "2 knights")
                .draw("4C")
                .then("edward: enlarge E1 | edward: raise Irish kerns | edward: done");
        assertThat(told(script))
                .contains(
                        "The garrison in France joins Edward's army with 50 points.",
                        "Edward spends 20 points on another stand for unit E1.",
                        "Edward spends 8 points on a unit of Irish kerns.",
                        "Edward has 5 stands in 2 units, with 22 points unspent.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            next-season; He owes 40, to be paid next season.
            base;        The base falls by 40 to make it up.
            forgiven;    The rest is forgiven.
            """)
    void aShortfallIsStatedWithWhatBecomesOfIt(String ruling, String sequel) {
        assertThat(told(field.with("realm", "{'treasury': 20}")
                        .ruling("shortfall", ruling)
                        .draw("7C")
                        .then("opponent: command 1 | 6")))
                .containsSequence("Edward's treasury loses 60, which is 40 more than it holds.", sequel);
    }

    @Test
    void aRollForMoreStandsThanThereAreIsCutDownAloud() {
        assertThat(told(field.withOnly("edward", "3 shire militia").draw("6C").then("5")))
                .contains("Edward has no more such stands, so the number is 3, not 5.");
    }

    @Test
    void aLoneStandAndItsHeroAreFollowedToTheirNewUnit() {
        Field two = field.withArmy(
                "edward",
                "commands",
                "[{'leader': 'A', 'quality': 'poor', 'units': [{'troops': 'shire militia', 'stands': 2, 'heroes': 1}, {'troops': 'shire militia', 'stands': 2}]}]");

        assertThat(told(two.draw("6C").then("1 | edward: unit E1")))
                .containsSequence(
                        "Unit E1 gives up 1 stand, and has 1 left.",
                        "The last stand of unit E1 joins unit E2, with 1 hero.");
        assertThat(told(two.draw("6C").then("4")))
                .contains("Unit E1 gives up 2 stands, and is gone, leaving 1 hero with its leader.");
    }

    @Test
    void aRightToCancelThatIsNotUsedIsToldOnlyIfThereWasOne() {
        assertThat(told(field.withArmy("edward", "points", "449").draw("4H").then("edward: keep all")))
                .contains("With the smaller army, Edward may cancel a condition, but keeps them all.");
        assertThat(told(field.draw("4H"))).noneMatch(sentence -> sentence.contains("cancel"));
    }

    @Test
    void aRelicWhosePriestIsSickIsHandedOver() {
        assertThat(told(field.withArmy("edward", "relics", "[{'name': 'a cross', 'withPriest': true}, 'a bone']")
                        .draw("4H")))
                .endsWith(
                        "Edward's priests miss the battle.",
                        "Edward's commander-in-chief takes over a relic: a cross.");
    }

    @Test
    void whatAnotherRulingKeepsOutIsTold() {
        Field exhausted = field.ruling("usedCardsReturn", false)
                .with(
                        "realm",
                        "{'removedCards': ['J', 'Q', 'K', 'A'], 'discards': ['2H', '3H', '4H', '5H', '6H', '7H', '8H', '9H', '10H']}");

        assertThat(told(exhausted.draw("4H")))
                .startsWith("With no other event left, the used cards return to the deck.")
                .endsWith("The 4 of hearts is set aside with the used cards.");
        assertThat(told(field.ruling("firstAceAffectsBattle", false).draw("AH")))
                .contains("No effect: Edward has not married before, so the conditions of a remarriage are left out.");
    }

    private static Seq<String> told(Script script) {
        return script.match().events().map(Event::text);
    }
}

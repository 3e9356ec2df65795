package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.game.Game;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stated limit: the largest value is accepted, and the next is refused by name. */
class LimitsTest {
    private static final String UNIT = "{'troops': 'knights', 'stands': 2}";

    private final Field field = Field.usual().with("garrison", "0");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'length': {'seasons': %d}}                                | 100    | length.seasons
            {'revenues': {'openingBase': %d}}                          | 100000 | revenues.openingBase
            {'armies': {'largest': %d}}                                | 10000  | armies.largest
            {'armies': {'enemyPoints': {'wales': %d}}}                 | 10000  | armies.enemyPoints.wales
            {'leaders': {'edwardsRolls': %d}}                          | 10     | leaders.edwardsRolls
            {'victory': {'victoryOn': %d}}                             | 8      | victory.victoryOn
            {'lists': {'wales': {'hero': {'max': %d}}}}                | 20     | lists.wales.hero.max
            {'lists': {'wales': {'troops': {'Welsh teulu': {'max': %d}}}}} | 200 | Welsh teulu.max
            {'hostility': {'dice': '%dD'}}                             | 20     | limit of 20 dice
            {'quickBattle': {'dice': 'd%d'}}                           | 100    | up to 100 sides
            {'cards': {'K': {'conditions': [{'do': 'new-unit', 'troops': 'knights', 'stands': %d}]}}} | 30 | from 1 to 30
            """)
    void aFigureInTheDataHasALargestValue(String overrides, int most, String message) {
        assertLimit(most, message, n -> withData(overrides.replace("%d", String.valueOf(n))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'revenues': {'largeGarrison': %d}}                           | 51 | from 51
            {'armies': {'largest': %d}}                                   | 200 | from 200
            {'quickBattle': {'weights': {'percentLostPerTurnLate': %d}}}  | 0  | from 0
            {'quickBattle': {'weights': {'reservePercent': %d}}}          | 0  | from 0
            {'quickBattle': {'weights': {'camp': %d}}}                    | -1000 | from -1000
            {'lists': {'wales': {'troops': {'Welsh teulu': {'min': %d}}}}} | 2 | at least 2 stands
            {'attrition': {'table': [{'upTo': 2, 'percent': 0}, {'upTo': %d, 'percent': 5}]}} | 3 | higher than the one before
            """)
    void aFigureInTheDataHasASmallestValue(String overrides, int least, String message) {
        assertLimit(-least, message, n -> withData(overrides.replace("%d", String.valueOf(-n))));
    }

    @Test
    void aListAllowsAtMostFourHundredStands() {
        // The other Welsh maxima are 6, 8 and 6.
        assertLimit(
                180,
                "at most 400 stands",
                n -> withData(
                        "{'lists': {'wales': {'troops': {'Welsh spearmen': {'max': 200}, 'Welsh longbowmen': {'max': "
                                + n + "}}}}}"));
    }

    @Test
    void theDataHasAtMostTwoHundredTroopTypes() {
        assertLimit(200 - 31, "at most 200 troop types", n -> withData("{" + newTypes(n) + "}"));
    }

    @Test
    void aListHasAtMostFiftyEntries() {
        assertLimit(
                50 - 5,
                "at most 50 entries",
                n -> withData("{" + newTypes(n) + ", 'lists': {'wales': {'troops': {"
                        + numbered(n, "'band #': {'max': 2, 'share': 1}") + "}}}}"));
    }

    @Test
    void aCardHasAtMostTwentyConditions() {
        assertLimit(20, "at most 20 conditions", n -> withKing(numbered(n, "{'do': 'garrison'}")));
    }

    @Test
    void doingNothingCountsAmongACardsFiftyEffects() {
        assertLimit(50, "at most 50 effects", n -> withKing("[" + numbered(n, "[]") + "]"));
        assertLimit(
                49,
                "at most 50 effects",
                n -> withKing("{'do': 'choose', 'by': 'edward', 'prompt': 'Pick', 'options': {"
                        + numbered(n, "'way #': []") + "}}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"repeat", "again", "draw", "card", "K"})
    void noWordRepeatsAnEffectOrDrawsAnotherCard(String word) {
        assertThatThrownBy(() -> withKing("{'do': '" + word + "'}")).hasMessageContaining("Unknown effect");
    }

    @Test
    void anArmyHasAtMostTwentyCommandsAndTwoHundredUnitsOfTwoHundredStands() {
        assertLimit(20, "at most 20 commands", n -> withEdwards("commands", "[" + numbered(n, command("")) + "]"));
        assertLimit(200, "at most 200 units", n -> withEdwards("commands", "[" + command(numbered(n, UNIT)) + "]"));
        assertLimit(
                200,
                "from 2 to 200",
                n -> field.withOnly("edward", n + " knights").in(Region.WALES));
    }

    @Test
    void anArmyHasAtMostFiftyOfEachKindOfFollower() {
        assertLimit(50, "from 0 to 50", n -> withEdwards("priests", String.valueOf(n)));
        assertLimit(50, "from 0 to 50", n -> withEdwards("wagons", String.valueOf(n)));
        assertLimit(50, "at most 50 wagons", n -> withEdwards("wagons", "[" + numbered(n, "4") + "]"));
        assertLimit(50, "at most 50 relics", n -> withEdwards("relics", "[" + numbered(n, "'bone #'") + "]"));
    }

    @Test
    void aFileOfMoreThanTwentyThousandValuesIsNotReadAtAll() {
        String zeros = "[" + "0, ".repeat(20_000) + "]";
        assertThatThrownBy(() -> withEdwards("wagons", zeros))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("A battle has at most 20,000 values");
        assertThatThrownBy(() -> withData("{'attrition': {'table': " + zeros + "}}"))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("The data has at most 20,000 values");
    }

    @Test
    void anOverwhelmingLeadDoesNotOverflowIntoADefeat() {
        var quick = DataReader.read(
                        withData("{'quickBattle': {'percentPerPip': 1}}").setup())
                .quickBattle();
        assertThat(quick.verdict(quick.edge(30_000_000, 1) + 12)).isEqualTo(Verdict.VICTORY);
        assertThat(quick.verdict(quick.edge(1, 30_000_000) - 12)).isEqualTo(Verdict.DEFEAT);
    }

    @Tag("whole-games")
    @Test
    void aCardOfFiftyLossesOfThirtyStandsEnds() {
        String loss = "{'do': 'lose-stands', 'side': 'edward', 'troops': 'any', 'stands': 30}";
        var game = new Field(
                        field.withOnly("edward", Array.fill(10, "200 knights").toJavaArray(String[]::new))
                                .battle(),
                        Script.json("{'cards': {'K': {'conditions': [[" + numbered(50, loss) + "]]}}}"))
                .in(Region.WALES);
        var match = Script.of(game).then("KD").match().playOut(Bots.random());
        assertThat(match.state().battle().get().edward().stands()).isEqualTo(2000 - 1500);
        assertThat(match.length()).isLessThanOrEqualTo(game.stepLimit());
    }

    private static void assertLimit(int most, String message, IntFunction<Game<?, ?>> game) {
        assertThat(game.apply(most).id()).startsWith("edward-i");
        assertThatThrownBy(() -> game.apply(most + 1))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    private Game<?, ?> withEdwards(String key, String json) {
        return field.withArmy("edward", key, json).in(Region.WALES);
    }

    private static Game<?, ?> withData(String overrides) {
        return EdwardI.campaign().withData(Script.json(overrides));
    }

    private static Game<?, ?> withKing(String conditions) {
        return withData("{'cards': {'K': {'conditions': [" + conditions + "]}}}");
    }

    private static String command(String units) {
        return "{'leader': 'A', 'quality': 'poor', 'units': [" + units + "]}";
    }

    private static String newTypes(int count) {
        return "'troops': {"
                + numbered(
                        count,
                        "'band #': {'kind': 'foot', 'figures': 3, 'protection': 'UI', 'morale': 'poor',"
                                + " 'training': 'trained', 'weapons': 'bill', 'nationality': 'welsh'}")
                + "}, 'standCosts': {" + numbered(count, "'band #': 5") + "}";
    }

    /** Copies of a text with commas between, each with its number in place of the #. */
    private static String numbered(int count, String text) {
        return List.range(0, count).map(i -> text.replace("#", i.toString())).mkString(", ");
    }
}

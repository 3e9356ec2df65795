package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.vavr.collection.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits that the manual states. What reaches one is read, and what passes it is refused. */
class LimitsTest {

    private static String repeated(int times, IntFunction<String> item) {
        return List.range(0, times).map(item::apply).mkString(",");
    }

    private static void holds(int limit, String message, IntFunction<String> changes) {
        assertThat(Ford.faults(() -> Ford.with(changes.apply(limit)))).isEmpty();
        assertThat(Ford.faults(() -> Ford.with(changes.apply(limit + 1))))
                .singleElement()
                .asString()
                .endsWith(message.replaceAll("\\.$", String.format(Locale.ROOT, ", not %,d.", limit + 1)));
    }

    private static String card(String keys) {
        return "{'cards': {'ribauds': {" + keys + "}}}";
    }

    /** So many more hexes, in rows of forty beside the ford's two. */
    private static String hexes(int count) {
        return repeated(count, i -> "'h%d': {'at': [%d, %d], 'areas': {'a%1$d': {}}}".formatted(i, 2 + i % 40, i / 40));
    }

    @Test
    @Tag("whole-games")
    void aMapHasAThousandAreasAtMost() {
        holds(1000, "A map has at most 1,000 areas.", n -> "{'scenario': {'map': {'hexes': {" + hexes(n - 2) + "}}}}");
        assertThat(
                        Ford.faults(
                                () -> Ford.with(
                                        "{'scenario': {'map': {'hexes': {" + hexes(997)
                                                + ", 'x': {'at': [-1, 0], 'areas': {'x': {'scenery': ['house'], 'inside': {'name': 'y'}}}}}}}}")))
                .singleElement()
                .asString()
                .endsWith("1,000 areas, not 1,001.");
    }

    @Test
    @Tag("whole-games")
    void aBattleHasAThousandUnitsAtMost() {
        holds(
                1000,
                "A battle has at most 1,000 units.",
                n -> "{'scenario': {'units': {"
                        + repeated(
                                5,
                                i -> "'u%dx': {'card': 'bowmen', 'side': 'french', 'count': %d}"
                                        .formatted(i, i < 4 ? 200 : n - 803))
                        + "}}}");
    }

    @Test
    @Tag("whole-games")
    void theBoxHasFiveHundredCardsAtMost() {
        holds(
                500,
                "at most 500 cards of troops and characters.",
                n -> "{'cards': {" + repeated(n - 6, i -> "'c" + i + "': {'name': 'C', 'kind': 'troop'}") + "}}");
    }

    @Test
    void aDeckHasFiveHundredCardsAtMost() {
        holds(
                500,
                "A deck has at most 500 cards.",
                n -> "{'roundCards': {"
                        + repeated(
                                25,
                                i -> "'r%d': {'orders': {'charge': 1}, 'copies': %d}"
                                        .formatted(i, i < 24 ? 20 : n - 488))
                        + "}}");
    }

    @Test
    void aHandfulHasTwentyDiceAtMost() {
        holds(20, "A handful has at most 20 dice.", n -> card("'attack': '" + "R".repeat(n) + "'"));
    }

    /** Four wounds add 8 dice each, and a trait for another roll adds none. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"attack|'attack': '%s'", "defence|'defence': '%s'", "shot|'shot': {'range': 1, 'dice': '%s'}"})
    void aCardRollsFortyDiceAtMostWithAllThatItsTraitsAdd(String roll, String printed) {
        holds(
                40,
                "has at most 40 dice.",
                n -> card(printed.formatted("R".repeat(n - 33)) + ", 'health': 5, 'traits': {"
                        + "'a': {'rule': 'add', 'roll': '" + roll + "', 'dice': 'WWWWWWWW', 'if': 'per-wound'},"
                        + "'b': {'rule': 'add', 'roll': '" + roll + "', 'dice': 'W'},"
                        + "'c': {'rule': 'add', 'roll': '" + (roll.equals("shot") ? "attack" : "shot")
                        + "', 'dice': 'W'}}"));
    }

    @Test
    void aCardHasTenTraitsAndTenPowersAtMost() {
        holds(
                10,
                "at most 10 traits.",
                n -> card("'traits': {'note': 'Many', 'source': 'house', "
                        + repeated(n, i -> "'t" + i + "': {'rule': 'camp-reroll'}") + "}"));
        holds(
                10,
                "at most 10 powers.",
                n -> card("'powers': {" + repeated(n, i -> "'p" + i + "': {'when': 'upkeep', 'effect': {'do': 'heal'}}")
                        + "}"));
    }

    @Test
    void aPowerHasFiftyEffectsAtMostCountingThoseInsideOthers() {
        holds(
                50,
                "at most 50 effects.",
                n -> card("'powers': {'p': {'when': 'upkeep', 'effect': {'do': 'doom', 'on': 'rally', 'then': ["
                        + repeated(n - 1, i -> "{'do': 'heal'}") + "]}}}"));
    }

    @Test
    void aListOfNamesHasFiftyAtMost() {
        holds(50, "at most 50 items.", n -> card("'skills': [" + repeated(n, i -> "'feint'") + "]"));
    }

    @Test
    void aScenarioHasFiftyObjectivesAtMost() {
        holds(
                50,
                "at most 50 objectives.",
                n -> "{'scenario': {'scoring': {"
                        + repeated(n - 1, i -> "'s" + i + "': {'rule': 'majority', 'mark': 'goal', 'points': 1}")
                        + "}}}");
    }

    @Test
    void aMapHasAHundredMarksAtMost() {
        holds(
                100,
                "at most 100 different marks.",
                n -> "{'scenario': {'map': {'hexes': {"
                        + repeated(
                                n - 1,
                                i -> "'h%d': {'at': [%d, 0], 'areas': {'a%1$d': {'marks': ['m%1$d']}}}"
                                        .formatted(i, 2 + i))
                        + "}}}}");
    }

    @Test
    void aCampaignHasThirtyChaptersAtMost() {
        assertThat(Ford.faults(() -> JoanOfArc.campaign()
                        .withData(Ford.json("{'chapters': {" + repeated(22, i -> "'c" + i + "': {}") + "}}"))))
                .containsExactly("chapters: A campaign has at most 30 chapters, not 31.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'powers': {'p': {'when': 'bonus', 'limit': 'none', 'effect': {'do': 'attack'}}}|needs a limit
            'powers': {'p': {'when': 'after-kill', 'effect': [{'do': 'attack'}, {'do': 'rally'}]}}|for ever
            'powers': {'p': {'when': 'after-kill', 'effect': {'do': 'doom', 'on': 'rally', 'then': {'do': 'rally'}}}}|for ever
            'traits': {'t': {'rule': 'earn', 'roll': 'attack', 'gain': {'reactivation': 1}}}|for ever
            """)
    void anAbilityThatCouldFeedItselfIsRefused(String ability, String cause) {
        assertThat(Ford.faults(() -> Ford.with(card(ability))))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void aPowerMayBringAUnitBackAfterAKillIfItHasALimit() {
        assertThat(Ford.faults(() -> Ford.with(
                        card("'powers': {'p': {'when': 'after-kill', 'limit': 'round', 'effect': {'do': 'rally'}},"
                                + " 'q': {'when': 'upkeep', 'effect': {'do': 'rally'}}}"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"attack", "defence"})
    void boostsAddTwentyDiceAtMost(String roll) {
        var game = Ford.with(card("'powers': {'p': {'when': 'upkeep', 'effect': ["
                + repeated(6, i -> "{'do': 'boost', '" + roll + "': 'RRRRR'}") + "]}}"));
        Unit unit = Scripts.play(Match.startWithRealDice(game), "dawn")
                .state()
                .unit("ribauds-1")
                .get();
        assertThat(unit.bonusAttack().plus(unit.bonusDefence()).size()).isEqualTo(20);
    }

    @Test
    @Tag("whole-games")
    void unitsThatSummonTheirLikeStopAtAThousand() {
        var game = Ford.with("""
                {'cards': {'ribauds': {'powers': {'p': {'when': 'own-turn', 'effect': {'do': 'summon', 'card': 'ribauds', 'count': 2}}}}},
                 'scenario': {'units': {%s}}}""".formatted(repeated(
                5, i -> "'u%dx': {'card': 'bowmen', 'side': 'french', 'count': %d}".formatted(i, i < 4 ? 200 : 194))));
        var match = Scripts.play(
                Match.startWithRealDice(game),
                "dawn; muster drill vigil; council drill; council drill; power ribauds-1 p; power ribauds-998 p");
        assertThat(match.state().units()).hasSize(1000);
        assertThat(match.moves().map(Move::text)).noneMatch(move -> move.startsWith("power"));
    }

    @Test
    @Tag("whole-games")
    void theLargestAttackThatDataAllowsIsResolved() {
        String most = "R".repeat(20);
        var game = Ford.with("""
                {'cards': {'ribauds': {'attack': '%1$s', 'traits': {'t': {'rule': 'add', 'roll': 'attack', 'dice': '%1$s'}},
                                       'powers': {'p': {'when': 'upkeep', 'effect': {'do': 'boost', 'attack': '%1$s'}}}}},
                 'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'capacity': 50}}}}}, 'units': {'ribauds': {'count': 50}}}}""".formatted(most));
        Bot<BattleView> allIn =
                (view, moves, random) -> moves.find(move -> move.text().matches("order activation.*|attack.*|join.*"))
                        .getOrElse(moves.last());
        var match = Scripts.until(
                Match.start(game, Seed.of(1)),
                allIn,
                it -> it.state().unit("guard").get().status() != Status.STANDING);
        assertThat(match.events().filter(event -> event.text().contains("rolls for attack")))
                .hasSize(50);
        assertThat(match.state().unit("guard").get().status()).isEqualTo(Status.DESTROYED);
    }
}

package io.github.hasard.edward.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Transition;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The battle's targets, and what each family of cards does to it. It prints the figures that the battle's page quotes. */
@Tag("soak")
class BattleSoakTest {
    private static final int GAMES = Integer.getInteger("battles", 1000);
    private static final Game<FieldState, FieldView> GAME = EdwardI.battle();
    private static final Bot<FieldView> HEURISTIC = Bots.heuristic(GAME);

    /** Edward's wins with no card, by region. */
    private static final Map<Region, Lazy<Double>> PLAIN = Array.of(Region.values())
            .toLinkedMap(
                    region -> region,
                    region ->
                            Lazy.of(() -> wins(GAME.withOption("region", region).withOption("card", "none"))));

    private static double wins(Game<FieldState, FieldView> game) {
        return Trials.play(game, GAMES, HEURISTIC, HEURISTIC).percent(Side.EDWARD);
    }

    @ParameterizedTest
    @EnumSource(Region.class)
    void betweenHeuristicsEachSideWins35To65Percent(Region region) {
        Trials.Tally tally = Trials.play(GAME.withOption("region", region), GAMES, HEURISTIC, HEURISTIC);
        System.out.println("The usual battle in " + region + ": " + tally);
        assertThat(tally.percent(Side.EDWARD)).isBetween(35.0, 65.0);
        assertThat(tally.percent(Side.OPPONENT)).isBetween(35.0, 65.0);
    }

    @ParameterizedTest
    @CsvSource({"random, 90", "passive, 60", "hedgehog, 60", "rush, 60"})
    void theHeuristicBeatsASimpleBotFromEitherSeat(String name, double least) {
        Bot<? super FieldView> other = switch (name) {
            case "passive" -> Trials.passive();
            case "hedgehog" -> Trials.hedgehog();
            case "rush" -> Trials.rush();
            default -> Bots.random();
        };
        double asEdward = Trials.play(GAME, GAMES / 4, HEURISTIC, other).percent(Side.EDWARD);
        double asOpponent = Trials.play(GAME, GAMES / 4, other, HEURISTIC).percent(Side.OPPONENT);
        System.out.printf(
                Locale.ROOT, "Against %s: %.0f%% as Edward, %.0f%% as the opponent%n", name, asEdward, asOpponent);
        assertThat(Math.min(asEdward, asOpponent)).isGreaterThanOrEqualTo(least);
    }

    @Test
    void theEvaluationAtTurnFiveNamesTheWinnerTwiceInThree() {
        int right = 0;
        Seq<Game<FieldState, FieldView>> games =
                Array.of(Region.values()).map(region -> GAME.withOption("region", region));
        for (int seed = 0; seed < GAMES; seed++) {
            var match =
                    Match.start(games.get(seed % games.size()), Seed.of(seed)).playOut(HEURISTIC, HEURISTIC);
            FieldState fifth = match.transitions()
                    .map(Transition::state)
                    .find(state -> state.field().exists(field -> field.turn() == 5))
                    .getOrElse(match.state());
            right += (GAME.evaluate(fifth, Side.EDWARD.seat()).getAsDouble() > 0.5)
                            == match.result().isWonBy(Side.EDWARD.seat())
                    ? 1
                    : 0;
        }
        System.out.printf(Locale.ROOT, "The evaluation at turn 5 is right in %d of %d%n", right, GAMES);
        assertThat(right).isGreaterThan(2 * GAMES / 3);
    }

    /** Each case is one condition of a card alone, as in {@code 3D.2}. Their mean must pass twice its own noise. */
    @ParameterizedTest
    @CsvSource({
        "weather, -1, 3D.1 2S.2 3S.3",
        "ground, -1, 3D.2 9H.1 6H.1 7H.1 9S.1 10H.1 J.3",
        "late commands, -1, 8H.1 10H.2 10D.1 5D.1 2D.1",
        "ambushes, -1, 3H.1 J.1",
        "reinforcements, -1, 5C.1 7C.1 8C.1",
        "desertions, -1, 8D.3 2S.1 6C.1",
        "morale, -1, 2C.1 4S.4 K.4",
        "generals, -1, 4C.1 4D.1 7D.1 K.1",
        "heroes, -1, 2C.2 2H.2",
        "the church, -1, 3C.1 4H.2 7D.4",
        "supply, -1, 8D.1 4H.1 7S.2",
        "garrisons, 1, 4C.2"
    })
    void eachFamilyOfCardsSwingsTheBattle(String family, int towardsEdward, String conditions) {
        Seq<String> cases = Array.of(conditions.split(" ", -1));
        Seq<Double> swings = cases.map(BattleSoakTest::swing);
        double mean = swings.average().get();
        System.out.printf(
                Locale.ROOT,
                "%s: %+.1f (%s)%n",
                family,
                mean,
                cases.zipWith(swings, (name, swing) -> String.format(Locale.ROOT, "%s %+.0f", name, swing))
                        .mkString(", "));
        assertThat(mean * towardsEdward).isGreaterThan(2 * 50 * Math.sqrt((1 + 1.0 / cases.size()) / GAMES));
    }

    private static double swing(String condition) {
        String card = condition.substring(0, condition.indexOf('.'));
        Game<FieldState, FieldView> game =
                Trials.withOnly(card, Integer.parseInt(condition.substring(card.length() + 1)));
        return wins(game) - PLAIN.get(game.start().battle().region()).get().get();
    }
}

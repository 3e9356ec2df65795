package io.github.hasard.edward;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LawsTest {
    private static final Seq<String> TYPES = List.of(
            "knights",
            "household knights",
            "zealous knights",
            "shire militia",
            "Welsh longbowmen",
            "Welsh spearmen",
            "Irish kerns",
            "bolt shooters",
            "foot sergeants");

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "1", tries = 6, shrinking = ShrinkingMode.OFF)
    void randomCampaignsKeepTheLaws(@ForAll long seed, @ForAll boolean onTable) {
        var game = onTable ? EdwardI.tableCampaign() : EdwardI.campaign();
        EdwardLaws.audit(EdwardLaws.of(game).every(2).check(Seed.of(seed), Bots.random()));
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "2", tries = 4, shrinking = ShrinkingMode.OFF)
    void purposefulCampaignsKeepTheLaws(@ForAll long seed) {
        var game = EdwardI.campaign();
        EdwardLaws.audit(EdwardLaws.of(game).check(Seed.of(seed), Bots.heuristic(game)));
    }

    @Tag("whole-games")
    @ParameterizedTest
    @ValueSource(strings = {"3S", "JH"})
    void theCardsWithSecretsKeepTheLaws(String card) {
        var game = only(Field.usual(), Card.parse(card));
        List.range(0, 4)
                .forEach(seed -> assertThat(EdwardLaws.of(game)
                                .check(Seed.of(seed), Bots.random())
                                .state()
                                .briefing())
                        .isNotEmpty());
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "3", tries = 40)
    void anyCardOnAnyLegalArmiesLeavesLegalArmies(
            @ForAll("armies") String edward, @ForAll("armies") String opponent, @ForAll long seed) {
        Field field = Field.usual().with("edward", edward).with("opponent", opponent);
        for (Region region : Region.values()) {
            var game = field.in(region);
            for (Card card : Card.PACK.filter(each -> each.suit() == region)) {
                var match = Match.startWithRealDice(game)
                        .play(card.toString())
                        .get()
                        .withSeededDice(Seed.of(seed))
                        .playOut(Bots.random());
                Battle after = match.state().battle().get();
                assertThat(EdwardLaws.isLegal(after.edward()) && EdwardLaws.isLegal(after.opponent()))
                        .as("%s leaves %s", card, after)
                        .isTrue();
                assertThat(stands(after))
                        .as("stands after %s", card)
                        .isEqualTo(stands(game.start().battle().get()) + reported(match));
                assertThat(match.state().briefing().get().toString()).contains("Event " + card);
            }
        }
    }

    @Provide
    Arbitrary<String> armies() {
        Arbitrary<String> unit = Combinators.combine(
                        Arbitraries.of(TYPES.asJava()), Arbitraries.integers().between(2, 5), Arbitraries.of(0, 0, 1))
                .as((type, stands, heroes) ->
                        "{'troops': '" + type + "', 'stands': " + stands + ", 'heroes': " + heroes + "}");
        Arbitrary<String> command = Combinators.combine(
                        Arbitraries.of(Quality.class), unit.list().ofMaxSize(4))
                .as((quality, units) -> "{'leader': 'A', 'quality': '" + quality + "', 'units': " + units + "}");
        return Combinators.combine(
                        command.list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of(0, 1),
                        Arbitraries.integers().between(0, 4).list().ofMaxSize(3))
                .as((commands, priests, wagons) ->
                        "{'priests': " + priests + ", 'wagons': " + wagons + ", 'commands': " + commands + "}");
    }

    /** The stands that the events account for. Any that a garrison bought are counted from its muster. */
    private static int reported(Match<EdwardState, EdwardView> match) {
        int edward = match.game().start().battle().get().edward().stands();
        int change = 0;
        for (Event event : match.events()) {
            int gained = 0;
            Side side = Side.EDWARD;
            if (event instanceof BattleEvent.StandsLost lost) {
                gained = -lost.stands();
                side = lost.side();
            } else if (event instanceof BattleEvent.UnitJoined joined) {
                gained = joined.unit().stands();
                side = joined.side();
            } else if (event instanceof BattleEvent.Mustered mustered) {
                gained = mustered.stands() - edward;
            }
            edward += side == Side.EDWARD ? gained : 0;
            change += gained;
        }
        return change;
    }

    private static int stands(Battle battle) {
        return battle.edward().stands() + battle.opponent().stands();
    }

    private static Game<EdwardState, EdwardView> only(Field field, Card card) {
        return field.with("realm", "{'removedCards': " + Json.of(Card.PACK.remove(card)) + "}")
                .in(card.suit());
    }
}

package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** What a seat can ask of its view, and what the game tells bots and forecasts. */
class ViewTest {
    private static final Seat EDWARD = Side.EDWARD.seat();
    private static final Seat OPPONENT = Side.OPPONENT.seat();

    private final Field field = Field.usual();
    private final EdwardView council = Script.of(EdwardI.campaign()).match().view(EDWARD);

    @Test
    void aRegionsChanceOfRisingAndItsArmyFollowItsTax() {
        // At full tax France rises on 4 to 6, and England on 5 or 6.
        assertThat(council.chanceOfRising(Region.FRANCE)).isEqualTo(Fraction.of(1, 2));
        assertThat(council.chanceOfRising(Region.ENGLAND)).isEqualTo(Fraction.of(1, 3));
        assertThat(council.enemyPoints(Region.ENGLAND)).isEqualTo(355 + 90);
    }

    @Test
    void aStrategicMoveIsExplainedByItsPriceAndRisk() {
        assertThat(council.explain(new CampaignMove.SetTax(Region.ENGLAND, Tax.HALF)))
                .isEqualTo("pays 45 if quiet; with no garrison, its chance of rising is 1/6");
        assertThat(council.explain(new CampaignMove.Garrison(Region.ENGLAND, 75)))
                .isEqualTo("it cannot rise");
        assertThat(council.explain(new CampaignMove.SendArmy(Region.WALES, 0))).isEqualTo("the base falls by 10");
        assertThat(council.explain(new CampaignMove.SendArmy(Region.WALES, 200)))
                .isEmpty();
    }

    @Test
    void aMoveInABattleIsExplainedByWhatItPicksOrBuys() {
        EdwardView view = Script.of(field.in(Region.WALES)).match().view(EDWARD);
        assertThat(List.<Move>of(
                                new BattleMove.ChooseUnit(Side.OPPONENT, 1),
                                new BattleMove.ChooseCommand(Side.EDWARD, 1),
                                new MusterMove.Enlarge(Side.EDWARD, 2),
                                new MusterMove.Raise("foot sergeants"),
                                MusterMove.Hire.HERO,
                                MusterMove.Finish.FILL,
                                MusterMove.Finish.DONE)
                        .map(view::explain))
                .containsExactly(
                        "4 stands of knights (3FMC, warrior, irregular, lance and shield)",
                        "Surrey, average; 10 stands",
                        "8 stands of shire militia; 5 points",
                        "4HI, warrior, trained, spear and shield; 20 points",
                        "15 points",
                        "spend the rest in the list's usual proportions",
                        "");
    }

    @Test
    void aViewsJsonHoldsTheBattleTheCardsConditionsAndTheVictories() {
        Json json = field.with("realm", "{'wife': 'wales'}")
                .draw("3D")
                .then("5")
                .match()
                .view(OPPONENT)
                .toJson();
        assertThat(json.get("seat")).containsExactly(Json.of("opponent"));
        assertThat(json.get("victories")).containsExactly(Json.of(1));
        assertThat(json.get("conditions").get().items()).startsWith(Json.of("the weather is muddy"));
        assertThat(json.get("battle").get().toString())
                .contains("\"card\":\"3D\"", "\"weather\":\"mud\"", "\"feature\":\"bog\"", "\"max-radius\":5");
    }

    @Test
    void theBoardShowsTheRealmInCouncilAndTheArmiesInABattle() {
        assertThat(council.board()).startsWith("Season 1 of 10   Base 500   Treasury 500");
        assertThat(field.draw("9D").match().view(EDWARD).board())
                .startsWith("Battle in Wales")
                .contains("Event 9D", "Surrey");
    }

    @Test
    void theOpponentImaginesAnyOfTheThreeStormShifts() {
        var match = field.withOnly("edward", "4 bidets")
                .withOnly("opponent", "4 bidets")
                .draw("3S")
                .then("1 | edward: add 1")
                .match();
        assertThat(imagined(match, OPPONENT)
                        .map(state -> match.game()
                                .view(state, EDWARD)
                                .toJson()
                                .get("stormShift")
                                .get()))
                .containsOnly(Json.of(-1), Json.of(0), Json.of(1));
        assertThat(imagined(match, EDWARD)).containsOnly(match.state());
    }

    @Test
    void edwardImaginesAnyOfTheSevenEntryPoints() {
        var match = field.draw("JD")
                .then("4 | opponent: command 2 | 1 | opponent: enter baseline-left")
                .match();
        assertThat(imagined(match, EDWARD).flatMap(EdwardState::secretEntry)).containsOnly(EntryPoint.values());
        assertThat(imagined(match, OPPONENT)).containsOnly(match.state());
    }

    @Test
    void anEventIsOneActionFromItsDrawToItsLastCondition() {
        var game = field.in(Region.WALES);
        Script drawn = Script.of(game).then("9D");
        assertThat(game.isSettled(game.start())).isFalse();
        assertThat(game.isSettled(drawn.match().state())).isFalse();
        assertThat(game.isSettled(drawn.then("edward: command 2 | 1").match().state()))
                .isTrue();
    }

    @Test
    void anEventEndsWithNoWinner() {
        assertThat(field.draw("4H").match().result())
                .returns("briefing", Result::ending)
                .returns(List.empty(), Result::winners);
    }

    @Test
    void theStrongerSideStandsBetterAndTheTwoEstimatesMakeOne() {
        var game = field.withArmy("edward", "points", "600").in(Region.WALES);
        double edwards = game.evaluate(game.start(), EDWARD).getAsDouble();
        assertThat(edwards).isGreaterThan(0.5);
        assertThat(game.evaluate(game.start(), OPPONENT).getAsDouble()).isCloseTo(1 - edwards, within(1e-9));
    }

    @Test
    void aCampaignMayLastFourEventsForEachSeason() {
        assertThat(EdwardI.campaign().stepLimit())
                .isPositive()
                .isEqualTo(10 * 4 * EdwardI.event().stepLimit());
    }

    @Test
    void eachGameNamesItselfAndItsOptions() {
        assertThat(EdwardI.campaign().title()).contains("campaign");
        assertThat(EdwardI.campaign().options().keySet()).containsExactly("battles", "armies", "position");
        assertThat(EdwardI.event().title()).contains("one event");
        assertThat(EdwardI.event().options().keySet())
                .containsExactly("region", "garrison", "edward", "opponent", "realm", "counters", "position");
        assertThat(EdwardI.event().sides()).containsExactly("edward", "opponent");
    }

    @Test
    void aSeatFromAnotherGameHasNoView() {
        var game = EdwardI.campaign();
        assertThatThrownBy(() -> game.view(game.start(), Seat.of(0, "french"))).hasMessageContaining("Unknown seat");
    }

    @Test
    void statesAreEqualOnlyUnderEqualData() {
        var same = EdwardI.campaign().withData(Json.object());
        var other = EdwardI.campaign().withData(Script.json("{'results': {'defeatCost': 21}}"));
        assertThat(same.start())
                .isEqualTo(EdwardI.campaign().start())
                .hasSameHashCodeAs(EdwardI.campaign().start())
                .isNotEqualTo(other.start());
    }

    @Test
    void statesAndViewsDifferUnderAnotherRevisionOrOption() {
        var game = EdwardI.campaign();
        Seq<Game<EdwardState, EdwardView>> games =
                List.of(game, game.with(game.setup().withRevision(1)), EdwardI.tableCampaign());

        assertThat(games.map(Game::start)).doesNotHaveDuplicates();
        assertThat(games.map(each -> each.view(each.start(), OPPONENT))).doesNotHaveDuplicates();
    }

    @Test
    void statesDifferIfACardOffersItsOptionsInAnotherOrder() {
        String card =
                "{'cards': {'K': {'conditions': [{'do': 'choose', 'by': 'edward', 'prompt': 'Pick', 'options': {'%s': [], '%s': []}}]}}}";
        var one = EdwardI.event().withData(Script.json(card.formatted("left", "right")));
        var other = EdwardI.event().withData(Script.json(card.formatted("right", "left")));

        assertThat(Script.of(one).then("KH").moves()).containsExactly("left", "right");
        assertThat(Script.of(other).then("KH").moves()).containsExactly("right", "left");
        assertThat(one.start()).isNotEqualTo(other.start());
    }

    private static Seq<EdwardState> imagined(Match<EdwardState, EdwardView> match, Seat seat) {
        RandomGenerator random = Seed.of(1).generator();
        return List.fill(60, () -> match.game().imagine(match.view(seat), random));
    }
}

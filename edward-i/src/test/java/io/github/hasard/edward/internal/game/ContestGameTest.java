package io.github.hasard.edward.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.github.hasard.scene.Place;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two-player campaign as a whole game: its laws, its positions, and the battle inside it. */
class ContestGameTest {
    private static final Game<EdwardState, EdwardView> GAME = EdwardI.contest();

    /** The last season, with 450 points and a garrison about to meet the Scots. */
    private static final Game<EdwardState, EdwardView> LAST_BATTLE = at("""
            {'realm': {'season': 10, 'provinces': [{'region': 'scotland', 'army': 450, 'garrison': 50}]}, 'opposition': {'warChest': 60}}""");

    private static Laws<EdwardState, EdwardView> laws(Game<EdwardState, EdwardView> game) {
        return EdwardLaws.of(game)
                .invariant(
                        "the war chest is never overdrawn",
                        state -> state.opposition().get().warChest() >= 0)
                .invariant(
                        "a region stores at most two victories",
                        state -> state.realm().provinces().forAll(province -> province.wins() <= 2))
                .invariant(
                        "only a victory ends a rising",
                        (before, after) -> before.realm()
                                .provinces()
                                .zip(after.realm().provinces())
                                .forAll(both -> !both._1.hostile()
                                        || both._2.hostile()
                                        || after.realm().battles()
                                                > before.realm().battles()));
    }

    @ParameterizedTest
    @CsvSource({"quick, true", "table, false"})
    @Tag("whole-games")
    void aCampaignKeepsTheLaws(String battles, boolean purposeful) {
        var game = GAME.withOption("battles", battles);
        var match = laws(game).every(41).check(Seed.of(1), purposeful ? Bots.heuristic(game) : Bots.random());
        assertThat(match.state().realm().battles()).isPositive();
        assertThat(match.history())
                .allMatch(ply -> ply.transition().state().field().isEmpty());
    }

    @Test
    void aBattleIsFoughtOnTheGridUnlessAnOptionSaysOtherwiseAndItsCasualtiesComeBack() {
        var match = laws(LAST_BATTLE).every(47).check(Seed.of(1), Bots.heuristic(LAST_BATTLE));
        Seq<EdwardState> states = match.history().map(ply -> ply.transition().state());
        EdwardState last = states.findLast(state -> state.field().isDefined()).get();
        var counted = (ContestEvent.CasualtiesCounted) match.events()
                .find(ContestEvent.CasualtiesCounted.class::isInstance)
                .get();
        var ended = (CampaignEvent.BattleEnded)
                match.events().find(CampaignEvent.BattleEnded.class::isInstance).get();

        assertThat(counted.edward()).isPositive();
        assertThat(match.state().realm().base())
                .isEqualTo(last.realm().base() - counted.edward() / 10 - (ended.verdict() == Verdict.DEFEAT ? 20 : 0));
        assertThat(match.state().field()).isEmpty();
    }

    @Test
    void duringABattleAViewShowsTheFieldAndKeepsTheRealmInReach() {
        var match = Match.start(LAST_BATTLE, Seed.of(2));
        while (!match.state().field().exists(field -> field.phase() == Phase.ORDERS)) {
            match = match.play(match.ask(Bots.heuristic(GAME))).get();
        }
        EdwardView view = match.view(Side.EDWARD.seat());
        FieldView field = view.field().get();

        assertThat(view.board()).startsWith("Season 10 of 10").endsWith(field.board());
        assertThat(view.toJson().get("field")).containsExactly(field.toJson());
        assertThat(view.scene().places().map(Place::id))
                .containsAll(field.scene().places().map(Place::id))
                .contains("wales")
                .doesNotHaveDuplicates();
        assertThat(view.bareScene().track("war-chest")).isNotEmpty();
        assertThat(match.moves().map(view::explain)).isEqualTo(match.moves().map(field::explain));
    }

    @Test
    void aPositionMayOpenASeasonWithARisingLeftFromTheLast() {
        var game = at("""
                {'realm': {'season': 4, 'provinces': [{'region': 'france', 'hostile': true, 'tax': 'half'}]},
                 'opposition': {'warChest': 75, 'fronts': [{'region': 'france', 'losses': 30}]}}""").withData(Script.json("{'armies': {'enemyPoints': {'france': 350}}}"));
        assertThat(Script.of(game).question()).isEqualTo("Buy a garrison for France");
        assertThat(game.view(game.start(), Seat.SPECTATOR).enemyPoints(Region.FRANCE))
                .isEqualTo(350 + 35 - 30);
        assertThat(game.start().opposition().get().warChest()).isEqualTo(75);
    }

    @Test
    void aPositionsIntrigueAndHiredPointsAreNotAskedForAgain() {
        assertThat(Script.of(
                                at(
                                        "{'phase': 'hostility', 'opposition': {'fronts': [{'region': 'wales', 'intrigue': 1}]}}"))
                        .question())
                .isEqualTo("Hostility of France");
        assertThat(Script.of(at("""
                {'realm': {'provinces': [{'region': 'wales', 'army': 450}]},
                 'opposition': {'warChest': 100, 'fronts': [{'region': 'wales', 'hired': 50}]}}""")).question()).startsWith("Attrition");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'opposition': {'warChest': -1}} | opposition.warChest",
                "{'opposition': {'fronts': [{'region': 'wales', 'losses': 5}]}} | Wales has not risen",
                "{'opposition': {'fronts': [{'region': 'wales', 'intrigue': 1}]}} | needs the phase hostility",
                "{'opposition': {'fronts': [{'region': 'wales'}, {'region': 'wales'}]}} | listed twice",
                "{'realm': {'provinces': [{'region': 'wales', 'hostile': true}]}, 'opposition': {'fronts': [{'region': 'wales', 'hired': 50}]}} | only where Edward has sent",
                "{'realm': {'provinces': [{'region': 'wales', 'wins': 3}]}} | at most 2 wins"
            })
    void aPositionThatCouldNotAriseIsRefused(String position, String cause) {
        assertThatThrownBy(() -> at(position)).isInstanceOf(DataException.class).hasMessageContaining(cause);
    }

    @Test
    void theReleasedCampaignFightsNoBattleAndHasNoOpponentsMeans() {
        assertThatThrownBy(() -> EdwardI.campaign().withOption("battles", "fought"))
                .isInstanceOf(DataException.class);
        assertThatThrownBy(() -> EdwardI.campaign().withOption("position", Script.json("{'opposition': {}}")))
                .hasMessageContaining("opposition");
    }

    @Test
    @Tag("soak")
    void wholeCampaignsKeepTheLaws() {
        for (String battles : List.of("fought", "quick", "table")) {
            var game = GAME.withOption("battles", battles);
            for (int seed = 0; seed < 40; seed++) {
                Bot<EdwardView> bot = seed % 2 == 0 ? Bots.heuristic(game) : Bots.random()::choose;
                var match = seed < 4
                        ? laws(game).every(53).check(Seed.of(seed), bot)
                        : laws(game).soak(Seed.of(seed), bot);
                assertThat(match.isOver()).isTrue();
            }
        }
    }

    private static Game<EdwardState, EdwardView> at(String position) {
        return GAME.withOption("position", Script.json(position));
    }
}

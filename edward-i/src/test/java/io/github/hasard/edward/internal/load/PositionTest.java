package io.github.hasard.edward.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Problem;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static final String DUEL = """
            'region': 'wales',
            'edward': {'commands': [{'leader': 'Edward', 'quality': 'average', 'units': [{'troops': 'knights', 'stands': 4}]}]},
            'opponent': {'commands': [{'leader': 'Madog', 'quality': 'poor', 'units': [{'troops': 'Welsh spearmen', 'stands': 8}]}]}
            """;

    private static Game<EdwardState, EdwardView> from(String position) {
        return EdwardI.tableCampaign().withOption("position", Script.json(position));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {} | Set the tax in France
            {'realm': {'provinces': [{'region': 'wales', 'garrison': 50}]}} | Hostility of France
            {'realm': {'provinces': [{'region': 'wales', 'hostile': true}]}} | Send an army against 445 points in Wales
            {'realm': {'provinces': [{'region': 'wales', 'army': 400}, {'region': 'france', 'army': 200}]}} | Choose the army that Edward leads in person
            {'realm': {'edwardIn': 'wales', 'provinces': [{'region': 'wales', 'army': 400}, {'region': 'france', 'army': 200}]}} | Choose the next battle
            {DUEL} | The event in Wales
            {DUEL, 'phase': 'result'} | Fight the battle in Wales, and report how it went for Edward
            """)
    void playBeginsAtTheFirstPhaseThatFitsThePosition(String position, String first) {
        assertThat(Script.of(from(position.replace("DUEL", DUEL))).question()).isEqualTo(first);
    }

    @Test
    void theCourseSoFarCountsAndTheRecordKeepsIt() {
        // Two wins each in France and Scotland and a marriage in England: a win in Wales makes the six of a victory.
        var game = from("{" + DUEL + ", 'phase': 'result', 'realm': {'season': 10, 'wife': 'england', 'provinces': ["
                + "{'region': 'france', 'wins': 2}, {'region': 'scotland', 'wins': 2}, {'region': 'england'}]}}");
        var won = Script.of(game).then("edward: report victory").match();
        assertThat(won.result().ending()).isEqualTo("victory");
        assertThat(won.state().realm().battles()).isEqualTo(5);
        assertThat(won.record().replay(EdwardI.campaign()).state()).isEqualTo(won.state());
        assertThat(Script.of(game).then("edward: report draw").match().result().ending())
                .isEqualTo("defeat");
    }

    @Test
    void aSeasonTakenUpAtItsTaxesHasItsBaseToSpendAndNoMore() {
        Realm realm = from("{'realm': {'season': 4, 'base': 430}}").start().realm();
        assertThat(List.of(realm.season(), realm.base(), realm.treasury())).containsExactly(4, 430, 430);
    }

    @Test
    @Tag("whole-games")
    void aCampaignFromAPositionKeepsTheLaws() {
        var game = from(
                "{" + DUEL
                        + ", 'counters': {'castles': 2}, 'realm': {'season': 10, 'provinces': [{'region': 'france', 'army': 300}]}}");
        assertThat(EdwardLaws.of(game)
                        .every(6)
                        .check(Seed.of(1), Bots.random())
                        .state()
                        .realm()
                        .battles())
                .isEqualTo(2);
    }

    @Test
    void everyProblemOfAPositionIsNamedWithItsPath() {
        DataException refused = catchThrowableOfType(DataException.class, () -> from("""
                {'phase': 'taxes', 'realm': {'season': 11, 'treasury': -5, 'battles': 0, 'discards': ['QH'], 'edwardIn': 'wales', 'provinces': [
                  {'region': 'wales', 'wins': 1, 'winsInARow': 2}, {'region': 'france', 'army': 400}, {'region': 'ireland'}]}}
                """));
        assertThat(refused.problems().map(Problem::path))
                .contains(
                        "position.realm.season",
                        "position.realm.treasury",
                        "position.realm.battles",
                        "position.realm.discards",
                        "position.realm.edwardIn",
                        "position.realm.provinces[0]",
                        "position.realm.provinces[1]",
                        "position.realm.provinces[2].region");
    }

    @Test
    void aCampaignThatIsAlreadyWonOrWouldRunOutOfCardsIsRefused() {
        String all = List.of(Region.values())
                .map(region -> "{'region': '" + region + "', 'wins': 2}")
                .mkString(", ");
        assertThatThrownBy(() -> from("{'realm': {'provinces': [" + all + "]}}"))
                .hasMessageContaining("already triumphed");
        assertThatThrownBy(() -> from("{'realm': {'removedCards': "
                        + Json.of(Card.PACK.filter(card -> card.suit() == Region.WALES)) + "}}"))
                .hasMessageContaining("Wales needs a numbered card");
    }

    @Test
    void anEventsPositionReplacesOnlyTheKeysThatItGives() {
        EdwardState start = EdwardI.event()
                .withOption(
                        "position",
                        Script.json(
                                "{'region': 'wales', 'realm': {'provinces': [{'region': 'wales', 'garrison': 75}]}}"))
                .start();
        assertThat(start.realm().province(Region.WALES).garrison()).isEqualTo(75);
        assertThat(start.battle())
                .contains(EdwardI.event().start().battle().get().withRegion(Region.WALES));
    }
}

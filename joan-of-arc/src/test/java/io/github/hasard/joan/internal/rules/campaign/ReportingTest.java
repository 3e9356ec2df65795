package io.github.hasard.joan.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.laws.Laws;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReportingTest {

    private static final Game<CampaignState, CampaignView> AT_THE_TABLE =
            Games.campaign().withOption("scenarios", "report");

    private static Seq<String> moves(Match<?, ?> match) {
        return match.moves().map(Move::text);
    }

    private static String board(Match<CampaignState, CampaignView> match) {
        return match.view(Seat.SPECTATOR).board();
    }

    @Test
    void allNineCanBeReportedAndTheLiberationsWinnerWinsTheCampaign() {
        // Fierbois: 2 Loot, so 4 and 2. Chinon: 3 and 1, and the French spend 2.
        var match =
                Scripts.play(Match.startWithRealDice(AT_THE_TABLE), "report 2; report 3; report 1; report 2; report 0");
        assertThat(board(match)).startsWith("Scenario 3 of 9. Scheme Points: French 5, English 3.");

        String unspent = "; report 0; report 0";
        match = Scripts.play(
                match,
                List.of(
                                "report 1; report 1",
                                "winner english",
                                "report 7; report 2",
                                "winner french; report 1; report 0",
                                "report 0; report 0",
                                "report 2; report 6")
                        .mkString("", unspent + "; ", unspent));
        assertThat(board(match)).startsWith("Scenario 9 of 9. Scheme Points: French 20, English 15.");
        assertThat(moves(match)).containsExactly("winner french", "winner english");

        Result result =
                Scripts.play(match, "winner english; report 20; report 4").result();
        assertThat(result)
                .isEqualTo(new Result(
                        "reported",
                        List.of("english"),
                        LinkedHashMap.of("french", 0, "english", 11),
                        "The English win the campaign, as reported."));
    }

    @Test
    void aReportIsFollowedByTheNextBriefingWithThePrintedScoring() {
        assertThat(board(Scripts.play(Match.startWithRealDice(AT_THE_TABLE), "report 2")))
                .containsIgnoringWhitespaces(
                        "Visiting Chinon",
                        "French: Joan of Arc, Jean de Dunois, La Hire,",
                        "Either side scores 1 for discovering the King",
                        "The English score 5 for the abduction");
    }

    @Test
    void askingOffersToPlayOrReportEachAndOthersStillDecidesForTheFive() {
        var match = Match.startWithRealDice(Games.campaign()
                .with(Games.campaign()
                        .setup()
                        .withOptions(Json.object().with("scenarios", "ask").with("others", "report"))));
        var chinon = Scripts.play(match, "report 0");

        assertThat(moves(chinon)).containsExactly("play", "report");
        assertThat(Scripts.play(chinon, "play").state().battle().get().title()).isEqualTo("Visiting Chinon");
    }

    @Test
    @Tag("whole-games")
    void aReportedCampaignKeepsTheLaws() {
        assertThat(Laws.of(AT_THE_TABLE)
                        .check(Seed.of(1), Bots.random())
                        .state()
                        .finished())
                .hasSize(9);
    }
}

package io.github.hasard.joan.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignEvent;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.campaign.Progress;
import io.github.hasard.joan.internal.game.CampaignGame;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How one scenario leads to the next, on a campaign of three tiny battles in which nobody need move. */
class ChaptersTest {

    /** The French win each battle by 3 to 2. Their knights stand next to an English character. */
    private static final String BATTLE = """
            {'title': '%s', 'rounds': {'count': 1},
             'map': {'hexes': {'w': {'at': [0, 0], 'areas': {'bank': {'marks': ['west']}}},
                               'e': {'at': [1, 0], 'areas': {'ford': {'marks': ['east']}}}}},
             'units': {'knights': {'card': 'mounted-knights', 'side': 'french', 'at': ['bank']},
                       'hero': {'card': 'brimeu', 'side': 'english', 'at': ['ford']}},
             'scoring': {'west': {'rule': 'occupies', 'side': 'french', 'mark': 'west', 'points': 3},
                         'east': {'rule': 'occupies', 'side': 'english', 'mark': 'east', 'points': 2}}}""";

    private static final String COUNCIL = "dawn; muster drill vigil; council drill; council drill";
    private static final String IDLE = COUNCIL + "; pass; pass";

    private static Game<CampaignState, CampaignView> campaign(String conversion, String others) {
        Game<BattleState, BattleView> meung = Games.of("meung", 2);
        Json box = meung.data().json().without("scenario");
        Json cards = List.of("mounted-knights", "brimeu", "bowmen")
                .foldLeft(
                        Json.object(),
                        (some, key) -> some.with(key, box.get("cards").get().get(key)));
        Data data = new Data(box.with("cards", cards)).overriddenBy(Ford.json("""
                {'schemes': {'motivateTroop': 1, 'motivateCharacter': 2, 'destiny': 3, 'tacticalAdvantage': 4},
                 'chapters': {'first': {'title': 'First', 'fromAnotherBox': true, 'briefing': ['Bring knights'], 'schemePoints': %s},
                              'second': {'title': 'Second', 'fromAnotherBox': true, 'optional': true, 'schemePoints': {'rule': 'points'}},
                              'last': {'title': 'Last', 'schemePoints': {'rule': 'points'}}},
                 'scenarios': {'first': %s, 'second': %s, 'last': %s}}""".formatted(
                        conversion, BATTLE.formatted("One"), BATTLE.formatted("Two"), BATTLE.formatted("Three"))));
        return new CampaignGame(
                new Setup("joan-of-arc/campaign", 1, Json.object().with("others", others), data));
    }

    private static Match<CampaignState, CampaignView> start(String others) {
        return Match.startWithRealDice(campaign("{'rule': 'points'}", others));
    }

    private static Seq<Integer> points(Progress progress) {
        return List.of(Side.values()).map(progress::schemePoints);
    }

    private static String prompt(Match<?, ?> match) {
        return ((Turn.Decision) match.turn()).prompt();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rule': 'points'}|3|2
            {'rule': 'loot', 'points': 6}|4|2
            {'rule': 'victory', 'points': 4, 'perCharacter': 1}|4|0
            """)
    void aBattleThatWasPlayedIsConvertedLikeOneThatWasReported(String conversion, int french, int english) {
        var match = Scripts.play(Match.startWithRealDice(campaign(conversion, "ask")), "stand-in; " + IDLE);
        assertThat(points(match.state())).containsExactly(french, english, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill kill; kill blank; pass", "disrupt disrupt; kill blank; pass; disrupted"})
    void aDestroyedOrDisruptedEnemyCharacterEarnsItsPoints(String fight) {
        var game = campaign("{'rule': 'victory', 'points': 4, 'perCharacter': 2}", "ask");
        var match = Scripts.play(
                Match.startWithRealDice(game), "stand-in; " + COUNCIL + "; order activation bank; attack knights ford");
        match = Scripts.play(match, fight);
        assertThat(points(match.state())).containsExactly(4 + 2, 0, 0);
    }

    @Test
    void pointsCarryOverLessWhatABattleSpentAndTheLastBattleDecides() {
        var match =
                Scripts.play(start("ask"), "report; report 5; report 1; skip; dawn; muster drill vigil; council drill");
        assertThat(points(match.state())).containsExactly(5, 1, 0);
        match = Scripts.play(match, "council vigil; council drill");
        assertThat(points(match.view(match.game().seats().head()))).containsExactly(1, 1, 0);
        match = Scripts.play(match, "pass; pass");
        assertThat(match.result())
                .isEqualTo(new Result(
                        "last-round",
                        List.of("french"),
                        LinkedHashMap.of("french", 1 + 3, "english", 1 + 2),
                        "The French win the campaign after the last round."));
        assertThat(match.events().filter(CampaignEvent.class::isInstance).map(Event::text))
                .containsExactly(
                        "Play at your own table: First.",
                        "The French scored 5 Victory Points.",
                        "The English scored 1 Victory Point.",
                        "The French spent 0 Scheme Points.",
                        "The English spent 0 Scheme Points.",
                        "The scenario earns the French 5 Scheme Points and the English 1.",
                        "The French now hold 5 Scheme Points, and the English 1.",
                        "Second is left out.",
                        "Next: Three.",
                        "The French win after the last round: French 3, English 2.",
                        "The scenario earns the French 3 Scheme Points and the English 2.",
                        "The French now hold 4 Scheme Points, and the English 3.");
        assertThat(match.view(match.game().seats().head()).board())
                .startsWith("The campaign is over. Scheme Points: French 4, English 3.");
    }

    @Test
    void onlyAnOptionalScenarioMayBeSkippedAndOnlyOneFromAnotherBoxReported() {
        var match = start("ask");
        assertThat(prompt(match)).isEqualTo("Choose how to settle First");
        assertThat(match.moves().map(Move::text)).containsExactly("stand-in", "report");
        match = Scripts.play(match, "report; report 0; report 0");
        assertThat(match.moves().map(Move::text)).containsExactly("stand-in", "report", "skip");
        assertThat(Scripts.play(match, "skip").state().battle().get().title()).isEqualTo("Three");
        assertThat(start("stand-in").state().battle().get().title()).isEqualTo("One");
        assertThat(start("ask")
                        .game()
                        .withOption("tourelles", false)
                        .start()
                        .chapters()
                        .map(Chapter::key))
                .containsExactly("first", "last");
    }

    @Test
    void aReportAsksForEachFigureInTurnAndNoMoreThanCanBe() {
        var match = Match.startWithRealDice(campaign("{'rule': 'victory', 'points': 4, 'perCharacter': 1}", "report"));
        assertThat(prompt(match)).isEqualTo("First: report the winner");
        assertThat(match.moves().map(Move::text)).containsExactly("winner french", "winner english", "winner none");
        match = Scripts.play(match, "winner english");
        assertThat(prompt(match)).isEqualTo("First: report how many English characters ended Disrupted or destroyed");
        assertThat(match.moves().map(Move::text)).containsExactly("report 0", "report 1");
        match = Scripts.play(match, "report 1");
        assertThat(prompt(match)).isEqualTo("Second: report the French Victory Points");
        match = Scripts.play(match, "report 2; report 3; report 1");
        assertThat(prompt(match)).isEqualTo("Second: report the Scheme Points that the English spent");
        assertThat(match.moves()).hasSize(4 + 1);
        assertThat(points(Scripts.play(match, "report 3").state())).containsExactly(1 + 2 - 1, 4 + 3 - 3, 0);
    }

    @Test
    void aViewShowsTheBriefingBetweenBattlesAndTheBattleDuringOne() {
        var match = start("ask");
        Seat english = match.game().seats().last();
        assertThat(match.view(english).board())
                .startsWith("Scenario 1 of 3. Scheme Points: French 0, English 0.\n\nFirst\nBring knights\n");
        match = Scripts.play(match, "report; report 2; report 1; stand-in; dawn; muster drill vigil");
        CampaignView view = match.view(english);
        assertThat(view.board()).startsWith("Scenario 2 of 3. Scheme Points: French 2, English 1.\nTwo, round 1 of 1");
        assertThat(view.battle().get().seat()).isEqualTo(english);
        assertThat(view.finished()).containsExactly(new ChapterEnded("first", 2, 1));
        assertThat(view.explain(match.moves().head())).isEqualTo("gain 2 XP");
        assertThat(view.toJson().get("schemePoints")).contains(Ford.json("{'french': 2, 'english': 1}"));
        assertThat(view).hasToString("The campaign after 1 scenarios, as english sees it");
        assertThat(match.game().imagine(view, new Random(1)))
                .isEqualTo(match.state())
                .hasSameHashCodeAs(match.state());
    }

    @Test
    void campaignsDifferByTheirPointsTheirChapterAndTheirBattle() {
        var match = Scripts.play(start("ask"), "report");
        Seq<CampaignState> states = List.of(
                        "report 1; report 1",
                        "report 1; report 2",
                        "report 2; report 1",
                        "report 1; report 1; skip",
                        "report 1; report 1; skip; dawn")
                .map(script -> Scripts.play(match, script).state());
        assertThat(states).doesNotHaveDuplicates();
        assertThat(states.map(Object::hashCode)).doesNotHaveDuplicates();
    }

    @Test
    void aCampaignIsUnsettledOnlyInTheMiddleOfAnAction() {
        var match = start("ask");
        var fighting = Scripts.play(match, "stand-in; " + COUNCIL + "; order activation bank");
        assertThat(List.of(match, fighting, Scripts.play(fighting, "attack knights ford"))
                        .map(it -> it.game().isSettled(it.state())))
                .containsExactly(true, true, false);
    }

    @Test
    void theEstimateFavoursTheSideWithMorePointsAndIsExactAtTheEnd() {
        var match = Scripts.play(start("ask"), "report; report 30; report 0");
        Function<Match<CampaignState, CampaignView>, Seq<Double>> estimates = it -> it.game()
                .seats()
                .map(seat -> it.game().evaluate(it.state(), seat).getAsDouble());
        assertThat(estimates.apply(match)).containsExactly(0.75, 0.25);
        assertThat(estimates.apply(Scripts.play(
                        match, "skip; dawn; muster drill vigil; council drill; pass; council drill; pass; pass")))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void theLastScenarioMustBeOneThatIsPlayedHere() {
        assertThat(Ford.faults(() ->
                        start("ask").game().withData(Ford.json("{'chapters': {'last': {'fromAnotherBox': true}}}"))))
                .singleElement()
                .asString()
                .contains("must be one that is played here");
    }
}

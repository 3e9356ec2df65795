package io.github.hasard.unpourtous.internal.rules.campaign;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CampaignSequenceTest {
    private static final Band GUARDS = RULES.band("guards");
    private static final Seat FIRST = Side.FIRST.seat();

    /** A leader alone, who has so much experience that no advance interrupts, and must miss some games. */
    private static Roster alone(String name, int experience, int absence) {
        return Roster.of(
                        name,
                        GUARDS,
                        RULES.recruit(GUARDS, "brigadier", "Chef")
                                .withExperience(experience)
                                .withAbsence(absence))
                .withGames(1);
    }

    private static Campaign between(Roster first, Roster second, int games) {
        Campaign game = UnPourTous.campaign();
        return game.with(game.setup()
                .withOptions(Json.object()
                        .with("first", RULES.write(first))
                        .with("second", RULES.write(second))
                        .with("games", games)
                        .with("turn-limit", 1)));
    }

    private static final Campaign WALKOVER = between(alone("Reds", 100, 1), alone("Blues", 100, 0), 1);

    /** Nobody moves or buys anything. */
    private static Match<CampaignState, CampaignView> idle(Campaign game) {
        Bot<CampaignView> idler = (view, moves, random) ->
                moves.find(move -> move.text().equals("done")).getOrElse(moves.last());
        return Match.start(game, Seed.of(1)).playOut(idler);
    }

    @Test
    void theWarbandThatWinsMoreGamesWinsTheCampaign() {
        Match<CampaignState, CampaignView> match = idle(WALKOVER);
        assertThat(match.events().map(Event::text))
                .containsSubsequence(
                        "Game 1 of 1.",
                        "Nobody of Reds is fit to take the field.",
                        "After the game: Reds.",
                        "Received 0 écus of income; 0 in hand.",
                        "Reds: 1 strong, 0 écus, renown 105.",
                        "After the game: Blues.",
                        "The campaign goes to Blues, 1 game to 0.");
        assertThat(match.result().ending()).isEqualTo("victories");
        assertThat(match.result().scores().values()).containsExactly(0, 1);
        assertThat(WALKOVER.play(match.state(), AftermathMove.Plain.DONE)
                        .getLeft()
                        .code())
                .isEqualTo("game-over");
        assertThat(WALKOVER.parse(match.state(), "done").getLeft().code()).isEqualTo("game-over");
    }

    @Test
    void gamesCountBeforeRenown() {
        assertThat(idle(between(alone("Reds", 100, 0), alone("Reds", 500, 2), 2))
                        .result()
                        .summary())
                .isEqualTo("The campaign goes to Reds (A), 2 games to 0.");
    }

    @Test
    void renownBreaksATieAndEqualRenownIsADraw() {
        Result renown =
                idle(between(alone("Reds", 100, 1), alone("Blues", 101, 1), 1)).result();
        assertThat(renown.summary()).isEqualTo("The campaign goes to Blues, 0 games to 0, on renown.");
        assertThat(renown.ending()).isEqualTo("renown");
        Result draw =
                idle(between(alone("Reds", 100, 1), alone("Blues", 100, 1), 1)).result();
        assertThat(draw.ending()).isEqualTo("draw");
        assertThat(draw.winners()).isEmpty();
    }

    @Test
    void aWarbandWithNobodyToLeadItHasLost() {
        Roster hireling = Roster.of("Blues", GUARDS, RULES.recruit(GUARDS, "jesuit", "Father"))
                .withGames(1);
        Result result = idle(between(alone("Reds", 0, 0), hireling, 5)).result();
        assertThat(result.ending()).isEqualTo("wiped-out");
        assertThat(result.summary()).isEqualTo("The campaign goes to Reds, 0 games to 0: the enemy is wiped out.");
    }

    @Test
    void theTablesComeRoundInTurnAndADrawnGameIsNobodysVictory() {
        Match<CampaignState, CampaignView> match = idle(between(alone("Reds", 100, 0), alone("Blues", 100, 0), 4));
        assertThat(match.events()
                        .filter(TurnEvent.Began.class::isInstance)
                        .map(event -> ((TurnEvent.Began) event).table()))
                .containsExactlyElementsOf(Array.of("street", "tavern", "duelling-ground", "street")
                        .map(key -> RULES.table(key).name()));
        assertThat(match.result().scores().values()).containsExactly(0, 0);
        assertThat(match.state().game()).isEqualTo(4);
        assertThat(match.state().roster(Side.SECOND).games()).isEqualTo(5);
    }

    @Test
    void aViewHasTheScoreBothRostersAndThePartBeingPlayed() {
        Match<CampaignState, CampaignView> match =
                Match.startWithRealDice(WALKOVER).playAll("done", "1 2 3");
        CampaignView view = match.view(FIRST);
        assertThat(List.of(view.game(), view.games(), view.victories(Side.FIRST), view.victories(Side.SECOND)))
                .containsExactly(1, 1, 0, 1);
        assertThat(view.roster(Side.SECOND).treasury()).isEqualTo(6);
        assertThat(view.seat()).isEqualTo(FIRST);
        assertThat(view.rules().get(Figure.TURN_LIMIT)).isEqualTo(1);
        assertThat(view.toString()).startsWith("Game 1 of 1. Victories 0 to 1, renown 105 to 107.\nBlues");
        assertThat(view.explain(new AftermathMove.Buy("rapier"))).isEqualTo("6 écus");
        assertThat(view.toJson().get("renown")).contains(json("[105, 107]"));
        assertThat(view.toJson().get("aftermath").get().get("renown")).contains(Json.of(107));
        assertThat(match.playAll("done").view(FIRST).board()).contains("\nReds", "\nBlues");
    }

    @Test
    void statesAndViewsAreEqualByValueAndNothingAfterAGameIsSecret() {
        Function<String, Match<CampaignState, CampaignView>> paid =
                dice -> Match.startWithRealDice(WALKOVER).playAll("done", dice);
        Match<CampaignState, CampaignView> one = paid.apply("1 2 3");
        Match<CampaignState, CampaignView> other = paid.apply("1 2 4");
        assertThat(one.state())
                .isEqualTo(paid.apply("2 2 2").state())
                .isNotEqualTo(other.state())
                .doesNotHaveSameHashCodeAs(other.state());
        assertThat(one.view(FIRST))
                .isEqualTo(paid.apply("2 2 2").view(FIRST))
                .isNotEqualTo(other.view(FIRST))
                .doesNotHaveSameHashCodeAs(other.view(FIRST));
        assertThat(one.view(FIRST)).isNotEqualTo(one.view(Side.SECOND.seat()));
        assertThat(one.view(FIRST).aftermath().get())
                .isNotEqualTo(other.view(FIRST).aftermath().get());
        assertThat(WALKOVER.imagine(one.view(FIRST), Seed.of(1).generator())).isEqualTo(one.state());
        assertThat(WALKOVER.isSettled(one.state())).isTrue();
    }

    @Test
    void theEstimateFavoursVictoriesThenRenownAndIsCertainAtTheEnd() {
        assertThat(WALKOVER.evaluate(WALKOVER.start(), FIRST).orElseThrow()).isBetween(0.1, 0.4);
        assertThat(WALKOVER.evaluate(idle(WALKOVER).state(), Side.SECOND.seat()))
                .hasValue(1);
        Campaign famous = between(alone("Reds", 120, 1), alone("Blues", 100, 1), 1);
        assertThat(famous.evaluate(famous.start(), FIRST).orElseThrow()).isStrictlyBetween(0.5, 0.6);
    }

    @Test
    void everyTableMustHaveRoomForTheLargestWarbandThatRecruitingCouldMake() {
        Function<String, Json> zone =
                depth -> json("{'name': 'A lane', 'width': 10, 'depth': 30, 'zones': [[[1, 0], [3, " + depth
                        + "]], [[6, 0], [9, 30]]]}");
        Campaign game = UnPourTous.campaign();
        assertThatThrownBy(() -> game.withOption("table", zone.apply("9"))).hasMessageContainingAll("A lane", "not 19");
        assertThat(game.withOption("table", zone.apply("30"))
                        .start()
                        .skirmish()
                        .get()
                        .field()
                        .table()
                        .name())
                .isEqualTo("A lane");
    }

    @Test
    void eachGameListsItsOptionsWithTheirDefaults() {
        Campaign game = UnPourTous.campaign();
        assertThat(game.options().keySet())
                .containsExactlyInAnyOrder(
                        "first",
                        "second",
                        "games",
                        "table",
                        "position",
                        "turn-limit",
                        "dive-for-cover",
                        "trapped",
                        "botte-skips-first-foe",
                        "underdog",
                        "dagger-adds-a-die");
        assertThat(game.options().get("table").get()).contains("street, tavern, duelling-ground in turn");
        assertThat(UnPourTous.duel().options().keySet())
                .contains("terms", "first-hero")
                .doesNotContain("dive-for-cover");
        assertThat(GAME.options().get("trapped").get()).endsWith("takes each hit twice: true or false; default false");
        var steps = UnPourTous.aftermath(RULES.roster("guards"), Report.defeat());
        assertThat(steps.options().keySet()).containsExactly("roster", "report", "underdog");
        assertThat(List.of(game.title(), GAME.title(), UnPourTous.duel().title(), steps.title()))
                .containsExactly(
                        "Un pour tous!: a campaign",
                        "Un pour tous!: a skirmish",
                        "Un pour tous!: a duel",
                        "Un pour tous!: after the game");
    }
}

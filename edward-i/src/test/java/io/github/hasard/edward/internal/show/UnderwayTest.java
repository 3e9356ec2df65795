package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.HalfDone;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Piece;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class UnderwayTest {
    private static EdwardView watched(Script script) {
        return script.match().view(Seat.SPECTATOR);
    }

    @Test
    void whileStandsArePickedTheViewHasTheConditionThePicksAndTheStandsLeft() {
        // 2C: ½D+1 stands of knights lose morale, which for a 5 is 4.
        EdwardView view = watched(Field.usual().draw("2C").then("5 | edward: unit E1"));
        assertThat(view.action())
                .contains(HalfDone.of(Underway.Stage.EVENT, Region.FRANCE)
                        .withSide(Option.some(Side.EDWARD))
                        .withCondition(Option.some(1))
                        .withPicked(List.of("E1"))
                        .withStandsLeft(3));
        Action action = view.bareScene().action().get();
        assertThat(action.defenders()).containsExactly("E1");
        assertThat(action.figures().get("stands-left")).contains(3);
        assertThat(view.explain(new BattleMove.ChooseUnit(Side.EDWARD, 1))).endsWith("; 1 picked so far");
    }

    @Test
    void edwardsBattleRollLiesOnTheTableUntilTheOpponentHasRolled() {
        var match = Match.start(EdwardI.campaign(), Seed.of(1)).playOut(Bots.heuristic(EdwardI.campaign()));
        var ply = match.history()
                .find(each -> EdwardI.campaign().turn(each.transition().state()) instanceof Turn.Chance chance
                        && chance.what().equals("The opponent's battle roll"))
                .get()
                .transition();
        int thrown = ((Rolled) ply.events().head()).total();
        Underway action =
                EdwardI.campaign().view(ply.state(), Seat.SPECTATOR).action().get();
        assertThat(action.stage()).isEqualTo(Underway.Stage.BATTLE);
        assertThat(action.rolls()).containsExactly(new Underway.Total(Side.EDWARD, Dice.parse("2D"), thrown));
    }

    @Test
    void aFinishedEventHasNoAction() {
        assertThat(watched(Field.usual().draw("5H").then("5 | opponent: command 1"))
                        .action())
                .isEmpty();
    }

    @Test
    void onlyEdwardSeesHisStormShiftButAllSeeThatHeHasChosen() {
        var match = Field.usual().draw("3S").match().withRealDice(Seed.of(1));
        while (!match.game()
                .question(match.state())
                .exists(asked -> asked.kind().equals("shift-storm"))) {
            match = match.play(
                            match.turn() instanceof Turn.Chance chance
                                    ? chance.sample(Seed.of(1).generator())
                                    : match.moves().head())
                    .get();
        }
        var chosen = match.play("subtract 1").get();
        EdwardView his = chosen.view(Side.EDWARD.seat());
        assertThat(his.stormShift()).contains(-1);
        assertThat(his.scene().track("storm-shift").get().value()).isEqualTo(-1);
        assertThat(his.board()).contains("storm roll: -1");
        assertThat(List.of(Side.OPPONENT.seat(), Seat.SPECTATOR).map(chosen::view))
                .allSatisfy(other -> {
                    assertThat(other.stormShift()).isEmpty();
                    assertThat(other.keepsSecret(Side.EDWARD)).isTrue();
                    assertThat(other.scene().tags()).contains("storm-shift-chosen");
                });
    }

    @Test
    void aCancelledConditionIsMarkedAndItsEventSaysWhatItWasAsData() {
        Script smaller =
                Field.usual().withArmy("edward", "points", "400").draw("2C").then("edward: cancel 1");
        assertThat(watched(smaller).conditions().map(EventCondition::status).take(2))
                .containsExactly(EventCondition.Status.CANCELLED, EventCondition.Status.STANDS);
        var cancelled = smaller.match()
                .events()
                .find(BattleEvent.ConditionCancelled.class::isInstance)
                .get();
        assertThat(((BattleEvent.ConditionCancelled) cancelled).effect().get("do"))
                .contains(Json.of("lower-morale"));
    }

    @Test
    void aFirstAceLeavesOutTheConditionsOfARemarriageUnderThatRuling() {
        var over = Field.usual().ruling("firstAceAffectsBattle", false).draw("AH");
        assertThat(watched(over).conditions().count(each -> each.status() == EventCondition.Status.LEFT_OUT))
                .isEqualTo(3);
    }

    @Test
    void aConditionWithNoEffectSaysWhatWasLacking() {
        var none = Field.usual()
                .withOnly("edward", "4 knights")
                .draw("5H")
                .then("3")
                .match();
        var told = none.events().find(BattleEvent.NoEffect.class::isInstance).get();
        assertThat(none.game().kinds().describe(told).details().get("lack"))
                .contains(
                        Script.json(
                                "{'cause': 'no-troops', 'side': 'edward', 'troops': ['irish'], 'region': null, 'percent': null, 'stands': null}"));
    }

    @Test
    void aUnitThatIsGoneStaysInTheScene() {
        Piece kerns =
                watched(Field.usual().draw("5H").then("6")).scene().piece("E5").get();
        assertThat(kerns.presence()).isEqualTo(Piece.Presence.GONE);
        assertThat(kerns.type()).isEqualTo("Irish kerns");
    }

    @Test
    void everyPieceThatAnEventOfACampaignNamedIsInItsLastScene() {
        var game = EdwardI.campaign();
        var match = Match.start(game, Seed.of(2)).playOut(Bots.random());
        assertThat(match.eventsSeenBy(Seat.SPECTATOR)
                        .flatMap(event -> game.kinds().describe(event).pieces())
                        .distinct())
                .hasSizeGreaterThan(10)
                .isSubsetOf(match.view(Seat.SPECTATOR).bareScene().pieces().map(Piece::id));
    }
}

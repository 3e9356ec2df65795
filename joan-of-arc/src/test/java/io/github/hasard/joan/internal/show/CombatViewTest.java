package io.github.hasard.joan.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.scene.Action;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class CombatViewTest {

    private static String told(Scene scene) {
        return scene.view(1)
                .action()
                .map(it -> it.stage() + " " + it.attackers().map(UnitId::name).mkString("+") + ">"
                        + it.defenders().map(UnitId::name).mkString("+") + " "
                        + it.dice().map(Underway.Cast::pip).mkString("[", " ", "]") + " " + it.hits() + " / "
                        + it.shields() + " / " + it.retaliation())
                .getOrElse("none");
    }

    private static Scene melee() {
        return Scene.field()
                .withBox(
                        "{'cards': {'knight': {'name': 'Knight', 'kind': 'troop', 'attack': 'RR'}, 'guard': {'name': 'Guard', 'kind': 'troop', 'defence': 'B', 'skills': ['retaliation']}}}")
                .french("knight*2@a")
                .english("guard*2@b", "post@b");
    }

    @Test
    void everySeatSeesEachStageOfAnAttackWithItsDiceAndTheHitsLeft() {
        Scene scene = melee().give(0, 1, Resource.REROLL).activate("knight-1");
        String fight = " knight-1>guard-1+guard-2+post ";

        assertThat(told(scene)).isEqualTo("none");
        assertThat(told(scene.play("attack knight-1 b"))).isEqualTo("JOINING" + fight + "[] nothing / 0 / nothing");
        assertThat(told(scene.play("pass; kill push")))
                .isEqualTo("ATTACK_ROLL" + fight + "[red-kill red-push] nothing / 0 / nothing");
        assertThat(told(scene.play("token knight-1 red-push")))
                .isEqualTo("ATTACK_ROLL" + fight + "[] 1 Kill / 0 / nothing");
        assertThat(told(scene.play("disrupt; shield")))
                .isEqualTo("DEFENCE_ROLL" + fight + "[] 1 Kill, 1 Disrupt / 1 / nothing");
        assertThat(told(scene.play("kill"))).isEqualTo("RESULTS" + fight + "[] 1 Disrupt / 0 / 1 Kill");
        assertThat(scene.view(0).board())
                .containsIgnoringWhitespaces(
                        "Under way: Knight 1 attacking Guard 1, Guard 2 and Post in B. Left to place: 1 Disrupt. Retaliation: 1 Kill.");
        assertThat(told(scene.play("allocate disrupt post"))).isEqualTo("none");
    }

    @Test
    void aDieThatNothingCanChangeCountsInTheHitsAtOnce() {
        Scene scene = Scene.field()
                .withBox(
                        "{'cards': {'knight': {'name': 'Knight', 'kind': 'troop', 'attack': 'RR'}, 'fencer': {'name': 'Fencer', 'kind': 'troop', 'attack': 'W', 'skills': ['feint']}}}")
                .french("knight@a", "fencer@a")
                .english("post@b")
                .attack("knight", "b")
                .play("join fencer; kill push; blank");

        assertThat(told(scene)).isEqualTo("ATTACK_ROLL knight+fencer>post [white-blank] 1 Kill, 1 Push / 0 / nothing");
        assertThat(scene.moves("feint")).containsExactly("feint fencer white-blank");
    }

    @Test
    void theSceneAndTheJsonHoldTheSameAttack() {
        SeatView view = melee().give(0, 1, Resource.REROLL)
                .attack("knight-1", "b")
                .play("pass; kill push")
                .view(1);
        Action action = view.scene().action().get();

        assertThat(List.of(action.attackers(), action.defenders(), action.places())
                        .map(ids -> ids.mkString(" ")))
                .containsExactly("knight-1", "guard-1 guard-2 post", "b");
        assertThat(action.dice())
                .containsExactly(
                        new Action.Cast("knight-1", "red", "kill"), new Action.Cast("knight-1", "red", "push"));
        assertThat(view.bareScene().action()).contains(action.withText(""));
        assertThat(view.toJson().get("combat").get().get("dice").get().items().head())
                .isEqualTo(Ford.json("{'unit': 'knight-1', 'pip': {'die': 'red', 'face': 'kill'}}"));
    }

    @Test
    void theBearsDoomDieLiesOnTheTableAndThenTheBearIsAPieceWhileItAttacks() {
        Scene scene = Scene.row("plain", "forest", "plain")
                .withScenario("{'rules': {'bear': {'card': 'bear', 'attacks': ['death'], 'blank': 'push'}}}")
                .french("pikemen@a")
                .english("post@c")
                .give(0, 1, Resource.REROLL)
                .activate("pikemen")
                .play("move pikemen b; death");

        assertThat(scene.view(1).scene().action().get().dice())
                .containsExactly(new Action.Cast("french", "doom", "death"));
        assertThat(scene.view(1).toJson().get("doomDie").get().get("purpose")).contains(Json.of("bear"));
        assertThat(scene.view(1).scene().piece("bear")).isEmpty();
        assertThat(scene.play("pass").view(1).scene().action().get().attackers())
                .containsExactly("bear");
        assertThat(scene.view(1).scene().piece("bear").get().name()).isEqualTo("The Bear");
    }

    @Test
    void theSceneAndTheBoardSayWhatAUnitsSkillsDoEvenThoseThatTheScenarioGives() {
        var game = Games.of("chinon", 2);
        BattleView view = game.view(game.start(), Seat.SPECTATOR);
        String immortal = "Immortal: ignores Terror, and is Disrupted when it would be destroyed";

        assertThat(view.scene().piece("joan").get().text()).contains(immortal);
        assertThat(view.scene().piece("joan").get().tags()).contains("immortal");
        assertThat(view.board()).containsIgnoringWhitespaces(immortal, "Pikemen: attack W, defence");
    }

    @Test
    void theSpectatorHasNoSideNoHandAndNoTokensFace() {
        var game = Games.of("liberation", 2);
        var match = Scripts.until(
                Match.start(game, Seed.of(1)), Bots.random(), it -> it.state().round() == 1);
        BattleView view = match.view(Seat.SPECTATOR);

        assertThat(view.side()).isEqualTo(Side.NEUTRAL);
        assertThat(view.hand()).isEmpty();
        assertThat(view.markers().flatMap(marker -> marker.detail(Marker.Token.class)))
                .hasSize(5)
                .allMatch(token -> token.face().isEmpty());
        assertThat(match.newsFor(Seat.SPECTATOR).map(Event::text))
                .noneMatch(text -> text.startsWith("In secret") || text.startsWith("The card is"));
    }
}

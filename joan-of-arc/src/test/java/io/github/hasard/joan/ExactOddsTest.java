package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Odds;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.internal.game.FullBattle;
import org.junit.jupiter.api.Test;

class ExactOddsTest {

    /**
     * Talbot has one health left, and no room to be pushed. The knights' two red dice show at least one Kill with
     * chance 20/36, and two with 4/36. His black die shields half the time, so a Kill lands with chance 12/36.
     */
    @Test
    void theOddsThatAChargeKillsTalbotComeFromTheRules() {
        Scene scene = Scene.row("plain", "plain")
                .french("mounted-knights@a")
                .english("talbot-1@b")
                .wounded("talbot-1", 1)
                .play("order charge a");
        var game = JoanOfArc.meung();
        BattleState state = new FullBattle(scene.position());
        Odds<BattleState> odds = Odds.after(
                game, state, game.parse(state, "attack mounted-knights b").get());
        assertThat(odds.of(after -> after.unit("talbot-1").get().status() == Status.DESTROYED))
                .isEqualTo(Fraction.of(1, 3));
    }

    /** In a village he rerolls a die that is not a Shield, so he shields 3/4 of the time: 1/4 of 20/36 and 3/4 of 4/36. */
    @Test
    void terrainAndTheChoicesThatItOffersAreCounted() {
        Scene scene = Scene.row("plain", "village")
                .french("mounted-knights@a")
                .english("talbot-1@b")
                .wounded("talbot-1", 1)
                .play("order charge a");
        var game = JoanOfArc.meung();
        BattleState state = new FullBattle(scene.position());
        Odds<BattleState> odds = Odds.after(
                game, state, game.parse(state, "attack mounted-knights b").get());
        assertThat(odds.of(after -> after.unit("talbot-1").get().status() == Status.DESTROYED))
                .isEqualTo(Fraction.of(2, 9));
    }
}

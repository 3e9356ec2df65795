package io.github.hasard.joan.internal.rules.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Move;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A move that is not allowed is refused by the rule that it breaks. */
class RefusalsTest {

    private static Scene field() {
        return Scene.row("plain", "plain", "plain", "village house")
                .french("talbot-1@a", "bowmen@a", "mounted-knights@a", "sergeants@a", "dummy@b", "post@b")
                .english("pikemen@d", "priest@d-in")
                .holding("miracle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            order activation a|order activation b|Pass to end this activation before giving another order.
            order activation a|attack bowmen b|Bowmen has no melee dice.
            order activation a|attack sergeants b|B holds no unit that Sergeants-at-Arms may attack.
            order activation a|attack sergeants c|C is not adjacent to A.
            order activation a|attack dummy c|Dummy has not been activated by an order or a command.
            order activation a|shoot sergeants b|Sergeants-at-Arms cannot shoot.
            order activation a|shoot bowmen c|C holds no unit that Bowmen may attack.
            order activation a|shoot bowmen d|D is out of range.
            order activation a|shoot bowmen d-in|D In is indoors.
            order activation a|shoot dummy d|Dummy has not been activated by an order or a command.
            order activation a|command talbot-1 post|Post is already activated, or is not a troop that John Talbot can command.
            order activation a|command sergeants dummy|Sergeants-at-Arms is not activated, or has no command left.
            order charge a; move mounted-knights b|move mounted-knights c|Mounted Knights has made its charge's move, and may only attack.
            order activation b; pass|order charge b|No unit of yours in B has Charge.
            order activation b; pass|order interruption a|You have no Interruption order.
            order activation b; pass|level dummy talbot-2-good|Dummy cannot gain a level.
            order activation b; pass|level talbot-1 talbot-2-good|The next level costs 3 XP.
            order activation b; pass|legend Miracle|That card costs 2 Legend tokens.
            """)
    void theRefusalNamesTheRule(String script, String move, String why) {
        assertThat(field().play(script).why(move)).isEqualTo(why);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move nobody b",
                "move sergeants nowhere",
                "order grey a",
                "legend nothing",
                "dance sergeants b",
                "move sergeants"
            })
    void aMoveThatNamesNothingKnownIsSimplyIllegal(String move) {
        assertThat(field().activate("sergeants").refusal(move)).isEqualTo("illegal-move");
    }

    @Test
    void aLevelThatCanBePaidForIsNotCalledTooDear() {
        assertThat(field().give(0, 3, Resource.XP).refusal("level talbot-1 scales-2"))
                .isEqualTo("illegal-move");
    }

    @Test
    void aMoveWithAUnitOrAnAreaOfAnotherBattleIsIllegal() {
        Scene scene = field().activate("sergeants");
        UnitId stranger = new UnitId(99, "stranger", "Stranger");
        UnitId sergeants = scene.piece("sergeants").id();
        Area here = scene.piece("dummy").at();
        Area abroad = Games.of("meung", 2).start().map().areas().last();
        assertThat(List.<Move>of(
                                new BattleMove.GiveOrder(Order.ACTIVATION, abroad),
                                new BattleMove.Go(Motion.MOVE, stranger, here),
                                new BattleMove.Go(Motion.MOVE, sergeants, abroad),
                                new BattleMove.Go(Motion.PUSH, sergeants, here),
                                new BattleMove.Attack(stranger, here),
                                new BattleMove.Shoot(sergeants, abroad),
                                new BattleMove.Command(stranger, sergeants),
                                new BattleMove.Command(sergeants, stranger),
                                new BattleMove.LevelUp(stranger, "talbot-2-good"))
                        .map(move -> scene.position().play(move).getLeft().code()))
                .containsOnly("illegal-move");
    }

    @Test
    void aSideCannotGiveAllItsOrdersToOnePlayer() {
        Scene scene = field().fourPlayers().toCamp().play("clarion");
        assertThat(scene.moves()).containsExactly("give activation french-1", "give activation french-3");
        assertThat(scene.refusal("give charge french-1")).isEqualTo("illegal-move");
        Scene shared = scene.play("give activation french-3; give activation french-3; give activation french-3");
        assertThat(List.of(0, 2).map(seat -> shared.stock(seat, Resource.CHARGE)))
                .containsExactly(1, 0);
    }
}

package io.github.hasard.joan.internal.rules.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Resource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrdersTest {

    @Test
    void anActivationGivesEachUnitInTheAreaOneAction() {
        Scene scene =
                Scene.field().french("sergeants*2@b").english("post@e").play("order activation b; move sergeants-1 c");
        assertThat(scene.moves()).containsExactly("move sergeants-2 a", "move sergeants-2 c", "pass");
        assertThat(scene.refusal("move sergeants-1 d")).isEqualTo("already-acted");
        assertThat(scene.stock(0, Resource.ACTIVATION)).isEqualTo(2);
    }

    @Test
    void anAreaThatHoldsAnOrderNeedsAReactivation() {
        Scene scene = Scene.field().french("sergeants@b").english("post@e").play("order activation b; pass");
        assertThat(scene.moves("order")).containsExactly("order reactivation b");
        assertThat(scene.refusal("order activation b")).isEqualTo("already-ordered");
    }

    @Test
    void anOrderNeedsOneOfThePlayersOwnUnits() {
        Scene scene = Scene.field().french("sergeants@b").english("post@e");
        assertThat(scene.refusal("order activation e")).isEqualTo("no-units");
        assertThat(scene.refusal("order interruption b")).isEqualTo("no-order");
        assertThat(scene.refusal("move sergeants c")).isEqualTo("not-activated");
    }

    @Test
    void aChargeLetsOnlyUnitsWithChargeMoveAndThenAttack() {
        Scene scene = Scene.field()
                .french("mounted-knights@a", "sergeants@a")
                .english("post@c")
                .play("order charge a");
        assertThat(scene.moves()).containsExactly("move mounted-knights b", "pass");
        assertThat(scene.play("move mounted-knights b").moves()).containsExactly("attack mounted-knights c", "pass");
        assertThat(Scene.field().french("sergeants@a").english("post@c").refusal("order charge a"))
                .isEqualTo("no-charge");
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "marsh"})
    void roughGroundEndsAChargeAndAHastyMove(String terrain) {
        Scene charge =
                Scene.row("plain", terrain, "plain").french("mounted-knights@a").english("post@c");
        assertThat(charge.play("order charge a; move mounted-knights b").moves("attack"))
                .isEmpty();
        Scene haste = Scene.row("plain", terrain, "plain", "plain")
                .french("war-hounds@a")
                .english("post@d");
        assertThat(haste.play("order activation a; move war-hounds b").moves("move"))
                .isEmpty();
    }

    @Test
    void anInterruptionActivatesAnAreaAfterAnOpponentsOrderAndNotTwiceInARow() {
        Scene scene = Scene.field().french("sergeants@a").english("pikemen@e").give(1, 2, Resource.INTERRUPTION);
        assertThat(scene.play("order activation a; move sergeants b").asked()).isEqualTo("english");
        assertThat(scene.play("order interruption e; move pikemen d").asked()).isEqualTo("french");
        assertThat(scene.play("pass").refusal("order interruption d")).isEqualTo("wrong-turn");
    }

    @Test
    void aCommanderActivatesSoManyTroopsWithinRange() {
        Scene scene = Scene.field()
                .french("talbot-1@a", "sergeants*2@b", "pikemen@c", "post@b")
                .english("dummy@e")
                .activate("talbot-1");
        assertThat(scene.moves("command"))
                .containsExactly("command talbot-1 sergeants-1", "command talbot-1 sergeants-2");
        assertThat(scene.refusal("command talbot-1 pikemen")).isEqualTo("out-of-range");
        assertThat(scene.play("command talbot-1 sergeants-1").moves())
                .contains("move sergeants-1 c", "move talbot-1 b");
        assertThat(scene.refusal("command talbot-1 sergeants-2")).isEqualTo("no-command");
    }

    @Test
    void aUnitCannotEnterAnAreaThatIsFullOrHeldOrNotAdjacent() {
        Scene scene = Scene.row("plain 1", "plain", "plain", "plain")
                .french("dummy@a", "sergeants@b")
                .english("post@c")
                .activate("sergeants");
        assertThat(scene.refusal("move sergeants a")).isEqualTo("area-full");
        assertThat(scene.refusal("move sergeants c")).isEqualTo("enemy-area");
        assertThat(scene.refusal("move sergeants d")).isEqualTo("not-adjacent");
    }

    @Test
    void onlyInfantryEntersBuildings() {
        Scene scene = Scene.row("village house", "plain")
                .french("sergeants@a", "mounted-knights@a")
                .english("post@b")
                .activate("sergeants");
        assertThat(scene.moves("move")).containsExactly("move sergeants a-in");
        assertThat(scene.refusal("move mounted-knights a-in")).isEqualTo("infantry-only");
    }

    @Test
    void aLevelCostsItsXpAndWoundsStay() {
        Scene scene = Scene.field()
                .french("talbot-1@a")
                .english("post@e")
                .wounded("talbot-1", 1)
                .give(0, 2, Resource.XP);
        assertThat(scene.refusal("level talbot-1 talbot-2-good")).isEqualTo("too-dear");
        assertThat(scene.give(0, 1, Resource.XP).moves("level"))
                .containsExactly("level talbot-1 talbot-2-good", "level talbot-1 talbot-2-evil");
        assertThat(scene.play("level talbot-1 talbot-2-good").health("talbot-1"))
                .isEqualTo(3);
        assertThat(scene.stock(0, Resource.XP)).isZero();
    }
}

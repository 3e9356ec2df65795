package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Seat;
import io.github.hasard.scene.Action;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class UnderwayTest {
    private static final FighterId A1 = FighterId.parse("A1");
    private static final FighterId B1 = FighterId.parse("B1");

    private static SkirmishView watched(Scene scene) {
        return GAME.view(scene.state(), Seat.SPECTATOR);
    }

    private static Underway action(Scene scene) {
        return watched(scene).action().get();
    }

    private static Member tough(String... things) {
        return Scene.with(man(things), Characteristic.WOUNDS, 3);
    }

    @Test
    void nothingIsUnderWayWhileASideChoosesOrAManMoves() {
        Scene scene = apart(man(), 9, man()).move();

        assertThat(watched(scene).action()).isEmpty();
        assertThat(watched(scene.play("select A1")).scene().action()).isEmpty();
    }

    @Test
    void aFightShowsItsDiceOnceRevealedAndWhatCameOfThoseThrown() {
        Scene scene = contact(Scene.with(hero(1, 0, "rapier", "dagger"), Characteristic.ATTACKS, 2), man())
                .fight("pass", "split B1 attack 3 parry 0");

        assertThat(action(scene))
                .extracting(
                        Underway::kind,
                        Underway::attackers,
                        Underway::defenders,
                        Underway::dice,
                        Underway::hits,
                        Underway::roll)
                .containsExactly(
                        Underway.Kind.FIGHT, Array.of(A1), Array.of(B1), Array.empty(), Array.empty(), Option.none());

        // At Fighting 4+ with 1 Panache, the 5 hits, the 3 could, and the 1 cannot.
        scene.play("split A1 attack 0 parry 1", "5 3 1");

        assertThat(action(scene).dice())
                .containsExactly(
                        new Underway.FightDice(A1, Fencing.Stroke.ATTACK, B1, 3, true, 1, Array.of(3)),
                        new Underway.FightDice(B1, Fencing.Stroke.PARRY, A1, 1, false, 0, Array.empty()));
        assertThat(watched(scene).scene().action().get().dice().map(Action.Cast::face))
                .containsExactly("hit", "3", "miss");
        assertThat(watched(scene).board()).contains("A1 attacks B1 with 3 dice: 1 success; failed with 3.");
    }

    @Test
    void theHitsLeftRunDownAsEachIsRolledEvenBehindRepartee() {
        Scene scene = contact(man("rapier", "dagger"), tough("repartee"))
                .fight("split B1 attack 2 parry 0", "split A1 attack 0 parry 1", "4 5", "1");
        var hit = new Underway.PendingHit(A1, B1, 3);

        assertThat(action(scene).roll().get().trial()).isEqualTo(Trial.REPARTEE);
        assertThat(action(scene).hits()).containsExactly(hit, hit);
        assertThat(action(scene.play("6 6")).hits()).containsExactly(hit, hit);
        assertThat(watched(scene.play("4")).scene().action().get().figures().get("hits-left"))
                .contains(1);
        assertThat(action(scene.play("1")).hits()).isEmpty();
        assertThat(action(scene).kind()).isEqualTo(Underway.Kind.FIGHT);
        assertThat(watched(scene.play("pass")).action()).isEmpty();
    }

    @Test
    void aShotShowsItsRollAndThenItsHit() {
        Scene scene = apart(hero(1, 0, "pistol"), 5, tough()).shoot("pass", "select A1", "shoot B1 pistol", "3");

        assertThat(watched(scene).toJson().get("action")).contains(json("""
                {'kind': 'shot', 'attackers': ['A1'], 'defenders': ['B1'], 'dice': [], 'hits': [],
                 'roll': {'fighter': 'A1', 'trial': 'hitting', 'needed': 4, 'rolled': 3}}
                """));
        assertThat(action(scene.play("spend-panache 1")).hits()).containsExactly(new Underway.PendingHit(A1, B1, 3));
        assertThat(action(scene).kind()).isEqualTo(Underway.Kind.SHOT);
    }

    @Test
    void aTestOfNerveBelongsToItsCharge() {
        Underway action = action(apart(man(), 2, man("fearsome-reputation")).move("select A1", "charge B1"));

        assertThat(action.kind()).isEqualTo(Underway.Kind.CHARGE);
        assertThat(action.defenders()).containsExactly(B1);
        assertThat(action.roll()).contains(new Underway.PendingRoll(A1, Trial.FEAR, 7, Option.none()));
    }
}

package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Terrain;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ViewTest {
    private static final Feature WALL =
            feature(Terrain.OBSTACLE, "14,5", "14.2,15", 75).withCover(4);

    @Test
    void aChoiceOfFighterIsExplainedByWhoAndWhereHeIs() {
        Scene scene = apart(hero(2, 0).withName("Luc"), 9, man()).move();
        assertThat(scene.explain("heroic A1")).isEqualTo("Luc, who has 2 Panache");
        assertThat(scene.play("pass").explain("select A1")).isEqualTo("Luc (Man), 9 inches from B1");
        assertThat(scene.explain("done")).isEmpty();
    }

    @Test
    void aPathIsExplainedByWhereItEnds() {
        Scene scene = apart(man(), 9, man())
                .on(WALL)
                .on(table -> table.withSpring("a rope", at("10,10"), at("13,10")))
                .move("select A1");
        assertThat(scene.explain("move 12,10")).isEqualTo("ends 7 inches from B1");
        assertThat(scene.explain("pass-over 13.4,10 15,10")).isEqualTo("the obstacle, 4 inches from B1");
        assertThat(scene.explain("spring 13,10")).isEqualTo("a rope, 6 inches from B1");
        assertThat(scene.explain("lie-down")).isEmpty();
    }

    @Test
    void aChargeIsExplainedByWhatItsTargetIs() {
        Scene scene = apart(man(), 4, man("fearsome-reputation"))
                .a(man(), "16,10")
                .b(man(), "10,15")
                .move("select A1");
        assertThat(scene.explain("charge B1")).isEqualTo("Man (Man), who is busy: one more die, who is fearsome");
        assertThat(scene.explain("charge B2")).isEqualTo("Man (Man)");
    }

    @Test
    void aShotIsExplainedByItsRangeAndWhatIsInTheWay() {
        Scene scene = apart(man("bow"), 5, man()).b(man(), "10,20").on(WALL).shoot("select A1");
        assertThat(scene.explain("shoot B1 bow")).isEqualTo("Man, 5 inches, past the obstacle 4+");
        assertThat(scene.explain("shoot B2 bow")).isEqualTo("Man, 9 inches, in the open");
        assertThat(scene.explain("shoot A1 bow")).isEmpty();
    }

    @Test
    void aFightAndADeploymentAreExplainedByWhoIsInThem() {
        assertThat(contact(man(), man())
                        .a(man(), "10,20")
                        .b(man(), "11,20")
                        .fight()
                        .explain("fight A2"))
                .isEqualTo("Man (A2), Man (B2)");
        Scene scene = new Scene().a(man(), "2,10").b(man(), "38,10").start(Phase.DEPLOYMENT);
        assertThat(scene.explain("deploy A1 2,10")).isEqualTo("Man, where he is");
        assertThat(scene.explain("deploy A1 2,20")).isEqualTo("Man");
    }

    @Test
    void aViewAsJsonHasEachFighterInInchesAndOnlyItsOwnSplits() {
        Scene scene = contact(hero(0, 1, "rapier", "helmet", "dodge"), man()).fight("split B1 attack 1 parry 0");
        Json own = GAME.view(scene.state(), GAME.seat("first")).toJson();
        assertThat(own.without("fighters").without("table").without("action"))
                .isEqualTo(
                        json(
                                "{'seat': 'first', 'turn': 1, 'phase': 'fighting', 'drop': 'first', 'actor': 'B1', 'warbands': ['Reds', 'Blues'], 'base': 1}"));
        assertThat(own.get("fighters").get().items().head().without("profile").without("hand"))
                .isEqualTo(json("""
                        {'id': 'A1', 'seat': 'first', 'name': 'Man', 'type': 'man', 'rank': 'hero', 'skills': ['dodge'],
                         'armour': ['helmet'], 'weapons': [{'weapon': 'rapier', 'load': 'ready', 'dropped': false, 'misfired': false}],
                         'at': [10, 10], 'elevation': 0, 'moved': 0, 'wounds': 1, 'panache': 0, 'faith': 1, 'pluck': 3,
                         'statuses': ['fought'], 'foes': ['B1'], 'duel': null, 'split': [{'foe': 'B1', 'attacks': 1, 'parries': 0}]}
                        """));
        assertThat(own.get("fighters").get().items().head().get("hand").get().get("dice"))
                .contains(Json.of(1));
        assertThat(scene.view()
                        .toJson()
                        .get("fighters")
                        .get()
                        .items()
                        .head()
                        .get("split")
                        .filter(Json::isArray))
                .isEmpty();
    }

    @Test
    void onlyTheSeatWithAnOpenDecisionMayAskWhetherAMoveIsLegal() {
        Scene scene = apart(hero(1, 0), 9, man()).move();
        Move walk = Movement.Walk.through(at("11,10"));
        assertThat(scene.view().refusal(walk).get().code()).isEqualTo("not-open");
        assertThat(GAME.view(scene.play("heroic A1").state(), GAME.seat("second"))
                        .refusal(walk)
                        .get()
                        .code())
                .isEqualTo("not-open");
    }

    @Test
    void statesAndViewsAreEqualByValue() {
        Function<String, Scene> moved = spot -> apart(man(), 9, man()).move("select A1", "move " + spot);
        Scene one = moved.apply("11,10");
        Scene other = moved.apply("12,10");
        assertThat(one.state())
                .isEqualTo(moved.apply("11,10").state())
                .hasSameHashCodeAs(moved.apply("11,10").state());
        assertThat(one.state())
                .isNotEqualTo(other.state())
                .doesNotHaveSameHashCodeAs(other.state())
                .hasToString("SkirmishState(turn 1, movement)");
        assertThat(one.view())
                .isEqualTo(moved.apply("11,10").view())
                .isNotEqualTo(other.view())
                .doesNotHaveSameHashCodeAs(other.view());
        assertThat(one.view()).isNotEqualTo(GAME.view(one.state(), GAME.seat("first")));
    }

    @Test
    void theBoardShowsTheTurnTheTerrainAndEachFighter() {
        Scene scene = apart(hero(2, 1, "rapier"), 9, man())
                .on(WALL)
                .where("B1", Status.LYING)
                .move();
        assertThat(scene.view().toString())
                .startsWith("A field. Turn 1, movement. A has the Drop.")
                .contains(
                        "A1",
                        "b1",
                        "+",
                        "Reds (you): 0 of 1 lost",
                        "6  4+  4+  3  3  1  1  3   2   1  rapier",
                        "[lying]");
    }

    @Test
    void aFighterIsFoundByHisTagInEitherCase() {
        Battlefield field = apart(man(), 9, man()).a(man(), "5,5").position(Phase.MOVEMENT);
        assertThat(List.of("a1", "A2", "b1"))
                .map(tag -> field.find(FighterId.parse(tag)).get().at())
                .containsExactly(at("10,10"), at("5,5"), at("20,10"));
        for (String tag : List.of("A3", "B2")) {
            assertThat(field.find(FighterId.parse(tag))).isEmpty();
            assertThatThrownBy(() -> field.fighter(FighterId.parse(tag)))
                    .hasMessage("There is no fighter " + tag + ".");
        }
        assertThatThrownBy(() -> FighterId.parse("C1")).hasMessageContaining("A or B and a number");
    }

    @Test
    void statusesAreASet() {
        Statuses down = Statuses.of(Status.UNCONSCIOUS, Status.LYING, Status.LYING);
        assertThat(down)
                .hasToString("[LYING, UNCONSCIOUS]")
                .isNotEqualTo(Statuses.NONE)
                .doesNotHaveSameHashCodeAs(Statuses.NONE);
        assertThat(down.minus(Status.LYING).minus(Status.LAMED)).isEqualTo(Statuses.of(Status.UNCONSCIOUS));
    }

    @Test
    void theBoardAndTheSceneSayWhatEachSkillAndWeaponDoesAndWhoHasIt() {
        SkirmishView view =
                apart(man("dodge", "halberd"), 9, man("dodge")).move().view();
        String dodge = Scene.RULES.skill("dodge").summary();

        assertThat(view.board().replaceAll("\\s+", " "))
                .contains("Dodge (A1 B1): " + dodge, "Halberd (A1): +1 Strength in a fight, takes both hands.");
        assertThat(view.scene().piece("A1").get().text())
                .contains("Dodge: " + dodge, "Halberd: +1 Strength in a fight, takes both hands.");
    }

    @Test
    void theSpectatorSeesTheFieldAndNobodysSplit() {
        Scene scene = contact(man("rapier"), man()).fight("split B1 attack 1 parry 0");
        SkirmishView watched = GAME.view(scene.state(), Seat.SPECTATOR);

        assertThat(watched.field()).isEqualTo(scene.state().field());
        assertThat(watched.split(FighterId.parse("A1"))).isEmpty();
        assertThat(watched.board()).doesNotContain("(you)", "attack 1");
        assertThat(watched.refusal(Fencing.Split.of(FighterId.parse("A1"), 1, 0)))
                .isNotEmpty();
    }

    @Test
    void aChoiceInAFightIsExplainedByTheDiceOfBoth() {
        Scene scene = contact(man("rapier", "dagger", "halberd"), man()).fight();

        assertThat(scene.explain("wield halberd")).isEqualTo("1 die");
        assertThat(scene.explain("wield rapier dagger")).isEqualTo("2 dice");
        assertThat(scene.play("wield halberd").explain("split B1 attack 1 parry 0"))
                .isEqualTo("needs 4+; Man has 1 die at 4+");
    }
}

package io.github.hasard.joan.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HouseEffectsTest {

    /** A post in b and Bowmen in a, against a dummy in c. The effect runs when the French give an order. */
    private static Scene after(BiFunction<Tabletop, UnitId, Effect<Tabletop>> effect) {
        return Scene.row("plain", "forest rock", "plain", "plain")
                .french("post@b", "bowmen@a")
                .english("dummy@c")
                .wounded("post", 2)
                .under(Rules.on(Moments.Ordered.class, (field, now) -> effect.apply(field, Rules.id(field, "post"))))
                .activate("bowmen");
    }

    private static Seat english(Tabletop field) {
        return field.turnOrder().last();
    }

    @Test
    void aCounterRemembersUntilItIsReset() {
        World counted = after((field, post) ->
                        Effects.count("a b", 2).andThen(Effects.count("a b", 3)).andThen(Effects.count("c", 1)))
                .world();
        World reset = after((field, post) ->
                        Effects.count("a b", 2).andThen(Effects.count("c", 1)).andThen(Effects.reset("a")))
                .world();

        assertThat(List.of(counted.counter("a b"), counted.counter("other"))).containsExactly(5, 0);
        assertThat(reset)
                .isEqualTo(after((field, post) -> Effects.count("c", 1)).world())
                .isNotEqualTo(counted);
    }

    @Test
    void aPlayerGainsAndLosesWhatTheyHave() {
        Purse two = Purse.of(2, Resource.CHARGE);

        assertThat(after((field, post) -> Effects.gain(english(field), two)).stock(1, Resource.CHARGE))
                .isEqualTo(3 + 2);
        assertThat(after((field, post) -> Effects.lose(english(field), two).andThen(Effects.lose(english(field), two)))
                        .stock(1, Resource.CHARGE))
                .isEqualTo(1);
    }

    @Test
    void aUnitIsHealedHitBoostedOrJoined() {
        assertThat(after((field, post) -> Effects.heal(post)).health("post")).isEqualTo(8);
        assertThat(after((field, post) -> Effects.hit(post, Face.KILL)).health("post"))
                .isEqualTo(6);
        assertThat(after((field, post) -> Effects.hit(post, Face.PUSH)).area("post"))
                .isEqualTo("a");
        assertThat(after((field, post) -> Effects.boost(post, CombatDice.parse("R"), CombatDice.NONE))
                        .piece("post")
                        .bonusAttack())
                .hasToString("R");
        assertThat(after((field, post) -> Effects.summon(post, "pikemen", 2))
                        .world()
                        .units())
                .hasSize(3 + 2);
    }

    @Test
    void aHitRewardsNobody() {
        Scene scene = after((field, post) -> Effects.hit(Rules.id(field, "dummy"), Face.KILL));

        assertThat(scene.status("dummy")).isEqualTo(Status.DESTROYED);
        assertThat(List.of(scene.stock(0, Resource.XP), scene.stock(1, Resource.XP)))
                .containsOnly(0);
    }

    @Test
    void anEffectOnAUnitThatHasGoneComesToNothing() {
        Scene scene = after((field, post) -> Effects.capture(post).andThen(Effects.hit(post, Face.KILL)));

        assertThat(scene.told()).endsWith("Post is captured.", "Nothing comes of it.");
        assertThat(scene.health("post")).isEqualTo(7);
    }

    @Test
    void theNamedPlayerMovesOrShootsAndTheEnemyRollsForABeast() {
        assertThat(after((field, post) -> Effects.move(post, english(field))).asked())
                .isEqualTo("english");
        assertThat(after((field, post) -> Effects.volley(post, english(field), "bowmen"))
                        .dice())
                .isEqualTo("YY");
        Scene mauled = after((field, post) -> Effects.maul(post, "grey-wolf", "pikemen", Face.KILL))
                .play("blank");
        assertThat(mauled.told()).contains("The Grey Wolf attacks B.");
        assertThat(mauled.health("post")).isEqualTo(6);
    }

    @Test
    void markersComeToTheUnit() {
        Scene scene = after((field, post) -> Effects.plantStakes(post).andThen(Effects.moveRallyPoint(post)));

        assertThat(Scripts.markers(scene.world(), "stakes")).containsExactly("b=french");
        assertThat(Scripts.markers(scene.world(), "rally-point")).contains("b=french");
    }

    @Test
    void aDoomRollTakesOneBranchAndOnlyABadFaceMayBeRerolled() {
        Supplier<Scene> rolling = () -> after((field, post) -> Effects.doom(
                        field.keeper(post),
                        "the plague",
                        List.of(Doom.RALLY),
                        Effects.heal(post),
                        Effects.hit(post, Face.KILL)))
                .give(0, 1, Resource.REROLL);

        assertThat(rolling.get().play("rally").health("post")).isEqualTo(8);
        assertThat(rolling.get().play("death").moves()).containsExactly("reroll token", "pass");
        assertThat(rolling.get().play("death; pass").health("post")).isEqualTo(6);
    }

    @Test
    void aRuleEndsTheBattleAndScoringCanNameItsEnding() {
        record Truce() implements JoanOfArcRule {
            @Override
            public String id() {
                return "truce";
            }

            @Override
            public Iterable<String> endings() {
                return List.of("truce");
            }

            @Override
            public Iterable<Hook<Tabletop>> hooks() {
                return List.of(Hook.on(
                        Moments.Ordered.class,
                        "An order ends it.",
                        (field, now) -> Effects.end("truce", Option.none())));
            }
        }
        Scene scene = Scene.field()
                .french("post@a")
                .under(new Truce())
                .withScenario(
                        "{'scoring': {'peace': {'rule': 'flat', 'ending': 'truce', 'side': 'english', 'points': 3}}}")
                .activate("post");

        assertThat(scene.result().summary()).isEqualTo("The English win after the truce: French 0, English 3.");
    }

    @Test
    void conditionsAskAboutTheGroundTheUnitTheRoundAndTheCounters() {
        World field = after((now, post) -> Effects.count("shots", 2)).world();
        UnitId post = Rules.id(field, "post");

        assertThat(List.of(
                        Conditions.terrain(post, Terrain.FOREST),
                        Conditions.scenery(post, Scenery.ROCK),
                        Conditions.status(post, Status.STANDING),
                        Conditions.round(1),
                        Conditions.counter("shots", 2)))
                .allMatch(it -> it.holds(field));
        assertThat(List.of(
                        Conditions.terrain(post, Terrain.PLAIN),
                        Conditions.scenery(post, Scenery.TREE),
                        Conditions.status(post, Status.HIDDEN),
                        Conditions.round(2),
                        Conditions.counter("shots", 3)))
                .noneMatch(it -> it.holds(field));
        assertThat(Effect.when(Conditions.terrain(post, Terrain.FOREST), Effects.heal(post))
                        .describe())
                .isEqualTo("if Post stands in a forest, for Post: it recovers from a wound");
    }

    @Test
    void aFigureThatMakesNoSenseIsRefusedByName() {
        assertThatThrownBy(() -> after((field, post) -> Effects.hit(post, Face.SHIELD)))
                .hasMessageContaining("not a Shield");
        assertThatThrownBy(() -> after((field, post) -> Effects.gain(english(field), Purse.of(-1, Resource.XP))))
                .hasMessageContaining("from 0 to 99");
        assertThatThrownBy(() -> after((field, post) -> Effects.lose(english(field), Purse.of(1, Resource.CARDS))))
                .hasMessageContaining("Legend cards");
        assertThatThrownBy(() -> after((field, post) -> Effects.summon(post, "bowman", 1)))
                .hasMessageContaining("Did you mean \"bowmen\"");
        assertThatThrownBy(() -> after((field, post) -> Effects.summon(post, "bowmen", 9)))
                .hasMessageContaining("1 to 8");
        assertThatThrownBy(() -> after((field, post) -> Effects.volley(post, english(field), "pikemen")))
                .hasMessageContaining("a card that shoots");
        assertThatThrownBy(() -> Effects.end("a truce", Option.none())).hasMessageContaining("one word");
        assertThatThrownBy(() -> Effects.end("truce", Option.some(Side.NEUTRAL)))
                .hasMessageContaining("French or the English");
    }
}

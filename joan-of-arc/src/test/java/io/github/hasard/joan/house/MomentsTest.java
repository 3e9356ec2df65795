package io.github.hasard.joan.house;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.sequence.EndOfAction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class MomentsTest {
    private static final Purse XP = Purse.of(1, Resource.XP);

    /** Announces each moment by its name. */
    private static final JoanOfArcRule CRIER = Rules.always(
            "crier",
            (field, now) -> now instanceof Moments.Falling
                            || now instanceof Moments.Recovering
                            || now instanceof Moments.Cornered
                            || now instanceof Moments.Commanding
                    ? Effect.nothing()
                    : Effect.emit(new Announced(now.getClass().getSimpleName() + ".")));

    private static String cried(Scene scene) {
        return scene.events()
                .filter(Announced.class::isInstance)
                .map(Event::text)
                .mkString(" ")
                .replace(".", "");
    }

    @Test
    void momentsComeInTheOrderOfPlay() {
        Scene scene = Scene.field()
                .french("pikemen@a")
                .english("dummy@b", "post@e")
                .under(CRIER)
                .attack("pikemen", "b")
                .play("disrupt; advance pikemen b")
                .toCamp()
                .play("death; mud-and-rain");

        assertThat(cried(scene))
                .isEqualTo("Ordered Activated Disrupted Entered AttackEnds ActionEnds ActivationEnds"
                        + " TurnEnds TurnBegins TurnEnds CampBegins Destroyed CampEnds Upkeep");
    }

    @Test
    void setUpComesOnceAfterTheScenariosOwn() {
        var game = Games.of("meung", 2)
                .extendedBy(Rules.on(Moments.SetUp.class, (field, now) -> Effect.emit(new Announced("Ready."))));
        var match = Scripts.until(
                Match.start(game, Seed.of(1)), Bots.random(), it -> it.state().round() == 2);
        Seq<Event> events = match.events();

        assertThat(events.filter(Announced.class::isInstance)).hasSize(1);
        assertThat(events.get(events.indexOf(new Announced("Ready.")) + 1)).isInstanceOf(RoundEvent.RoundBegan.class);
    }

    @Test
    void anAnswerToFallingSavesTheUnitAndOnlyTheFirstAnswerCounts() {
        Scene scene = Scene.field()
                .french("pikemen@a")
                .english("dummy@b")
                .under(Rules.on(Moments.Falling.class, (field, now) -> Effects.gain(field.keeper(now.unit()), XP)))
                .under(new Rules(
                        "second",
                        List.of(Hook.on(
                                Moments.Falling.class, "A test.", (field, now) -> Effects.capture(now.unit())))))
                .attack("pikemen", "b")
                .play("disrupt");

        assertThat(scene.status("dummy")).isEqualTo(Status.STANDING);
        assertThat(scene.stock(1, Resource.XP)).isEqualTo(1);
    }

    @Test
    void aScenariosRuleAnswersBeforeAHouseRule() {
        Scene scene = Scene.field()
                .french("pikemen@a")
                .english("dummy@b")
                .withScenario("{'rules': {'capture': {'unit': 'dummy'}}}")
                .under(Rules.on(Moments.Falling.class, (field, now) -> Effects.count("saved", 1)))
                .attack("pikemen", "b")
                .play("disrupt");

        assertThat(scene.result().ending()).isEqualTo("capture");
    }

    @Test
    void anAnswerToCorneredReplacesTheDisruption() {
        Scene scene = Scene.row("plain", "plain")
                .french("pikemen@a")
                .english("dummy@b")
                .under(Rules.on(Moments.Cornered.class, (field, now) -> Effects.capture(now.unit())))
                .attack("pikemen", "b")
                .play("push");

        assertThat(scene.status("dummy")).isEqualTo(Status.CAPTIVE);
    }

    @Test
    void anAnswerToRecoveringReplacesTheDoomRoll() {
        Scene scene = Scene.field()
                .french("pikemen@b")
                .english("post@e")
                .fallen("pikemen", Status.DISRUPTED)
                .under(Rules.on(Moments.Recovering.class, (field, now) -> Effects.rally(now.unit())))
                .toCamp();

        assertThat(scene.area("pikemen")).isEqualTo("a");
        assertThat(scene.rolling()).isEqualTo("The Round card");
    }

    @Test
    void anAnswerToCommandingDecidesWhetherTheUnitIsActivated() {
        Supplier<Scene> commanded = () -> Scene.field()
                .french("joan-1@a", "pikemen@b")
                .english("post@e")
                .under(Rules.on(
                        Moments.Commanding.class,
                        (field, now) -> Effects.die(
                                now.unit(), "the command", CombatDie.BLACK, Face.SHIELD, Effects.activate(now.unit()))))
                .activate("joan-1")
                .play("command joan-1 pikemen");

        assertThat(commanded.get().play("shield").moves("move pikemen")).isNotEmpty();
        assertThat(commanded.get().play("kill").moves("move pikemen")).isEmpty();
    }

    @Test
    void numbersAddDiceAndTakeThemAwayButNeverBelowNone() {
        var swap = new Rules(
                "swap",
                List.of(Hook.adding(Moments.CountingDice.class, "A test.", (field, now) -> switch (now.colour()) {
                    case RED -> now.defending() ? 0 : 2;
                    case WHITE -> -5;
                    case BLACK -> now.defending() && now.target().terrain() == Terrain.MARSH ? 1 : 0;
                    case YELLOW -> 0;
                })));
        Scene scene = Scene.row("plain", "marsh")
                .french("pikemen@a")
                .english("post@b")
                .under(swap)
                .attack("pikemen", "b");

        assertThat(scene.dice()).isEqualTo("RR");
        assertThat(scene.told()).contains("Pikemen loses a white die (Swap).", "Pikemen adds 2 red dice (Swap).");
        assertThat(scene.play("kill kill").dice()).isEqualTo("B");
    }

    @Test
    void diceAreCreditedToAHouseRuleOnlyIfItAloneGaveOrTookThem() {
        Scene scene = Scene.row("plain", "plain")
                .french("pikemen@a")
                .english("post@b")
                .under(adding("zeal", CombatDie.RED, 1))
                .under(adding("fury", CombatDie.BLACK, 1))
                .under(adding("deep-mud", CombatDie.WHITE, -1))
                .attack("pikemen", "b");

        assertThat(scene.told())
                .contains("Pikemen loses a white die (Deep Mud).")
                .anyMatch(line -> line.matches("Pikemen adds .* \\(House Rule\\)\\."));
    }

    private static Rules adding(String id, CombatDie colour, int dice) {
        return new Rules(
                id,
                List.of(Hook.adding(
                        Moments.CountingDice.class, "A test.", (field, now) -> now.colour() == colour ? dice : 0)));
    }

    @Test
    void houseRulesAddTwentyDiceAtMost() {
        var flood =
                new Rules("flood", List.of(Hook.adding(Moments.CountingDice.class, "A test.", (field, now) -> 1000)));

        assertThat(Scene.field()
                        .french("pikemen@a")
                        .english("post@b")
                        .under(flood)
                        .attack("pikemen", "b")
                        .dice())
                .hasSize(1 + 20);
    }

    @Test
    void whatFollowsTheEndOfAnActionIsStillPartOfIt() {
        Scene scene = Scene.field()
                .french("pikemen@a")
                .english("post@e")
                .under(Rules.on(
                        Moments.ActionEnds.class,
                        (field, now) -> Effects.die(
                                Rules.id(field, "pikemen"), "luck", CombatDie.RED, Face.KILL, Effect.nothing())))
                .activate("pikemen")
                .play("move pikemen b");

        assertThat(EndOfAction.isSettled(scene.position().agenda())).isFalse();
        assertThat(EndOfAction.isSettled(scene.play("kill").position().agenda()))
                .isTrue();
    }
}

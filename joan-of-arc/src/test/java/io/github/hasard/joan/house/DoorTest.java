package io.github.hasard.joan.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.Event;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.Scripts;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.CombatDice;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.load.Ford;
import io.github.hasard.joan.internal.rules.compiegne.Capture;
import io.github.hasard.joan.internal.rules.compiegne.Treason;
import io.github.hasard.joan.internal.rules.meung.Bear;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoorTest {
    private static final JoanOfArcRule IDLE = new Rules("idle", List.empty());

    /** Does anything to anyone at any moment, a few times in each round. */
    private static JoanOfArcRule havoc(int seed) {
        return Rules.always("havoc", (field, now) -> {
            var random = new SplittableRandom(31L * seed
                    + 1000L * field.counter("all")
                    + field.round()
                    + now.toString().hashCode());
            String key = "round " + field.round();
            if (field.counter(key) >= 25 || random.nextInt(3) > 0) {
                return Effect.nothing();
            }
            UnitId unit =
                    field.units().get(random.nextInt(field.units().size())).id();
            UnitId named = field.units()
                    .map(Unit::id)
                    .find(id -> now.toString().contains("unit=" + id))
                    .filter(id -> random.nextBoolean())
                    .getOrElse(unit);
            Seq<Effect<Tabletop>> all = anything(
                    named,
                    field.turnOrder().get(random.nextInt(field.turnOrder().size())));
            return Effects.count(key, 1).andThen(Effects.count("all", 1)).andThen(all.get(random.nextInt(all.size())));
        });
    }

    private static Seq<Effect<Tabletop>> anything(UnitId unit, Seat seat) {
        return List.of(
                Effects.gain(
                        seat,
                        Purse.of(1, Resource.CARDS).plus(1, Resource.REROLL).plus(1, Resource.CHARGE)),
                Effects.lose(seat, Purse.of(1, Resource.LEGEND)),
                Effects.boost(unit, CombatDice.parse("R"), CombatDice.parse("B")),
                Effects.heal(unit),
                Effects.hit(unit, Face.KILL),
                Effects.hit(unit, Face.PUSH),
                Effects.capture(unit),
                Effects.rally(unit),
                Effects.activate(unit),
                Effects.move(unit, seat),
                Effects.attack(unit),
                Effects.volley(unit, seat, "bowmen"),
                Effects.maul(unit, "wolf", "bear", Face.PUSH),
                Effects.summon(unit, "pikemen", 1),
                Effects.plantStakes(unit),
                Effects.moveRallyPoint(unit),
                Effects.doom(seat, "fate", List.of(Doom.RALLY), Effects.rally(unit), Effects.hit(unit, Face.DISRUPT)));
    }

    private static void keepsTheLaws(String scenario, int players, int seed) {
        var game = Games.of(scenario, players).extendedBy(havoc(seed));
        var match =
                Tables.laws(game).every(40).check(Seed.of(seed), seed % 2 == 0 ? Bots.random() : Bots.heuristic(game));

        assertThat(Tables.world(match.state()).counter("all")).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"chinon, 4, 1", "meung, 2, 2", "compiegne, 2, 3", "liberation, 4, 4"})
    @Tag("whole-games")
    void anyEffectAtAnyMomentKeepsTheLaws(String scenario, int players, int seed) {
        keepsTheLaws(scenario, players, seed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinon", "meung", "compiegne", "liberation"})
    @Tag("soak")
    void theHeuristicPlaysOnWhateverAHouseRuleDoes(String scenario) {
        for (int seed = 0; seed < 2000; seed++) {
            var game = Games.of(scenario, seed % 2 == 0 ? 2 : 4).extendedBy(havoc(seed));
            assertThat(Match.start(game, Seed.of(seed))
                            .playOut(Bots.heuristic(game))
                            .result()
                            .ending())
                    .isNotEqualTo("forfeit");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinon", "meung", "compiegne", "liberation"})
    @Tag("soak")
    void anyEffectAtAnyMomentKeepsTheLawsOverManyGames(String scenario) {
        for (int seed = 0; seed < 100; seed++) {
            keepsTheLaws(scenario, seed % 4 < 2 ? 2 : 4, seed);
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Bear.class, Capture.class})
    void theBearAndTheCaptureUseTheExportedApiAlone(Class<?> rule) {
        assertThat(unexportedIn(rule)).isEmpty();
        assertThat(unexportedIn(Treason.class)).contains("World");
    }

    /** The unexported classes, other than its own, that a rule's class files name. */
    private static Seq<String> unexportedIn(Class<?> rule) {
        return List.of(rule.getNestMembers())
                .map(part -> Try.withResources(() ->
                                part.getResourceAsStream("/" + part.getName().replace('.', '/') + ".class"))
                        .of(in -> new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
                        .get())
                .flatMap(bytes -> Pattern.compile("joan/internal/[a-z/]+([A-Z][A-Za-z]*)")
                        .matcher(bytes)
                        .results()
                        .map(found -> found.group(1))
                        .toList())
                .removeAll(rule.getSimpleName());
    }

    @Test
    void aHouseRuleSeesNoSecret() {
        World world = Scene.of(Games.of("liberation", 2)).world();
        Tabletop field = world;

        assertThat(Scripts.markers(field, "face-down")).isNotEmpty().allMatch(marker -> marker.endsWith("=?"));
    }

    @Test
    void statesUnderDifferentHouseRulesAreUnequal() {
        var game = Ford.with("{}");

        assertThat(game.extendedBy(IDLE).start())
                .isNotEqualTo(game.start())
                .isEqualTo(game.extendedBy(new Rules("idle", List.empty())).start());
    }

    @Test
    @Tag("whole-games")
    void theCampaignPlaysEveryBattleUnderItsHouseRulesWithFreshCounters() {
        var game = Games.campaign()
                .extendedBy(Rules.on(
                        Moments.SetUp.class,
                        (field, now) -> Effects.count("battles", 1)
                                .andThen(Effect.when(
                                        Conditions.counter("battles", 2),
                                        Effect.nothing(),
                                        Effects.end("truce", Option.none())))));
        var match = Match.start(game, Seed.of(1)).playOut(Bots.random());

        assertThat(match.events().map(Event::text).filter(text -> text.contains("after the truce")))
                .hasSize(9);
        assertThat(game.start()).isNotEqualTo(Games.campaign().start());
    }

    @Test
    void anotherGamesRuleIsRefusedByName() {
        record Foreign(String id, String describe) implements Extension {}

        assertThatThrownBy(() -> Ford.with("{}").extendedBy(new Foreign("castles", "Castles.")))
                .hasMessageContaining("\"castles\" was not written for this game");
    }
}

package io.github.hasard.unpourtous.house;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.at;
import static io.github.hasard.unpourtous.Scene.feature;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.dice.Fraction;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.laws.Laws;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Campaign;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.swordplay.Goal;
import io.github.hasard.unpourtous.swordplay.Swordplay;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest {
    private static final FighterId A1 = FighterId.parse("A1");
    private static final FighterId B1 = FighterId.parse("B1");

    private record Own(String id, Iterable<Hook<Tabletop>> hooks) implements UnPourTousRule {}

    private static Own own(Hook<Tabletop> hook) {
        return new Own("own", List.of(hook));
    }

    private static Rulebook with(Hook<Tabletop> hook) {
        return GAME.extendedBy(own(hook)).rules();
    }

    private static Hook<Tabletop> adding(Moment at, int number) {
        return Hook.adding(
                Moments.SkillNumber.class,
                "For A1.",
                (now, asked) -> asked.at() == at && asked.fighter().equals(A1) ? number : 0);
    }

    @Test
    void aNumberAddsToASkillsAndIsTold() {
        Scene scene = Scene.apart(man("bow", "sharpshooter"), 5, man())
                .under(with(adding(Moment.AIMING, -3)))
                .shoot("select A1", "shoot B1 bow");
        assertThat(scene.told()).contains("Man (A1) has -2 to hit (Sharpshooter and a house rule).");
        assertThat(scene.asked()).endsWith("needing 6");
    }

    @Test
    void aNumberCanGiveASkillOrTakeItAway() {
        Scene hidden = Scene.apart(man(), 5, man("bow"))
                .under(with(adding(Moment.BEING_PICKED_OUT, 4)))
                .move();
        assertThat(hidden.state().field().picksOut(hidden.fighter("B1"), hidden.fighter("A1")))
                .isFalse();
        Scene slowed = Scene.apart(man("ranger"), 20, man())
                .on(feature(Terrain.DIFFICULT, "5,5", "20,15", 0))
                .under(with(adding(Moment.IN_DIFFICULT_GROUND, -5)))
                .move("select A1");
        assertThat(List.of(slowed.verdict("move 13,10"), slowed.verdict("move 13.1,10")))
                .containsExactly("legal", "too-far");
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "-5, 0", "1000, 25"})
    void diceInAFightStopAtNoneAndGain24AtMost(int added, int dice) {
        Rulebook rules = with(Hook.adding(
                Moments.CountingDice.class,
                "For A1.",
                (now, asked) -> asked.fighter().equals(A1) ? added : 0));
        assertThat(Scene.contact(man(), man()).under(rules).fight().dice("A1")).isEqualTo(dice);
    }

    @Test
    void anAnswerToAWoundReplacesItAndACounterMakesThatOnceAGame() {
        Rulebook rules = with(Hook.on(
                Moments.Wounding.class,
                "A charm.",
                (now, wound) -> now.counter("charm") == 0 ? Effects.count("charm", 1) : Effect.nothing()));
        // A critical hit is two wounds.
        Scene scene = Scene.apart(man("bow"), 5, Scene.with(man(), Characteristic.WOUNDS, 3))
                .under(rules)
                .shoot("select A1", "shoot B1 bow", "4", "6", "6");
        assertThat(scene.fighter("B1").wounds()).isEqualTo(2);
    }

    @Test
    void ofTwoAnswersToOneWoundOnlyTheFirstRuns() {
        Function<String, Own> charm = id ->
                new Own(id, List.of(Hook.on(Moments.Wounding.class, "A charm.", (now, wound) -> Effects.count(id, 1))));
        Rulebook rules = GAME.extendedBy(charm.apply("medal"))
                .extendedBy(charm.apply("relic"))
                .rules();
        Scene scene = Scene.apart(man("bow"), 5, man()).under(rules).shoot("select A1", "shoot B1 bow", "4", "4");
        assertThat(scene.state().field().counters().keySet()).containsExactly("medal");
    }

    @Test
    void theAnswerToALossComesBeforeTheGameIsDecided() {
        Rulebook rules = with(Hook.on(Moments.Felled.class, "A last shot.", (now, loss) -> Effects.wound(A1)));
        Scene scene = Scene.apart(man("bow"), 5, man()).under(rules).shoot("select A1", "shoot B1 bow", "4", "4");
        assertThat(scene.result().summary()).startsWith("Nobody is left");
    }

    @Test
    void aManWhoIsKnockedDownOnTheWayToAFeatDoesNotAttemptIt() {
        Rulebook rules = with(Hook.on(Moments.Moved.class, "Ice.", (now, move) -> Effects.knockDown(move.fighter())));
        Scene scene = Scene.apart(man(), 20, man())
                .on(feature(Terrain.OBSTACLE, "12,5", "12.5,15", 100))
                .under(rules)
                .move("select A1", "pass-over 11.4,10 13.1,10");
        assertThat(scene.fighter("A1").at()).isEqualTo(at("11.4,10"));
        assertThat(scene.events(TurnEvent.Tested.class)).isEmpty();
    }

    @Test
    void adviceOnASplitCountsAHouseRule() {
        Rulebook rules =
                with(Hook.on(Moments.Wounding.class, "Blunt blades.", (now, wound) -> Effects.count("touches", 1)));
        Member master = Scene.with(man("rapier"), Characteristic.FIGHTING, 2);
        assertThat(Swordplay.advise(RULES, master, man(), Goal.WOUND).value().signum())
                .isPositive();
        assertThat(Swordplay.advise(rules, master, man(), Goal.WOUND).value()).isEqualTo(Fraction.ZERO);
    }

    @Test
    @Tag("whole-games")
    void eachSkirmishOfACampaignHasTheRuleAndFreshCounters() {
        Campaign game = UnPourTous.campaign()
                .extendedBy(own(
                        Hook.on(Moments.TurnBegins.class, "Counts turns.", (now, turn) -> Effects.count("turns", 1))))
                .withOption("games", 2)
                .withOption("turn-limit", 2);
        var match = Match.start(game, Seed.of(1)).playOut(Bots.heuristic(game));
        assertThat(match.history()
                        .map(ply -> ply.transition().state())
                        .flatMap(state -> state.skirmish()
                                .map(skirmish -> state.game() + ":"
                                        + skirmish.field().counters().getOrElse("turns", 0)))
                        .distinct())
                .containsExactly("1:0", "1:1", "1:2", "2:0", "2:1", "2:2");
    }

    @Test
    void statesUnderDifferentRulesAreUnequalAndTheStepsAfterAGameTakeNone() {
        Own rule = own(adding(Moment.AIMING, 1));
        for (Game<?, ?> game : List.<Game<?, ?>>of(GAME, UnPourTous.duel(), UnPourTous.campaign())) {
            Object start = game.extendedBy(rule).start();
            assertThat(start)
                    .isEqualTo(game.extendedBy(rule).start())
                    .isNotEqualTo(game.start())
                    .isNotEqualTo(
                            game.extendedBy(new Own("other", rule.hooks())).start());
        }
        assertThatThrownBy(() -> UnPourTous.aftermath().extendedBy(rule))
                .hasMessageContaining("not written for this game");
    }

    @Test
    void aConditionHoldsOnlyOfTheGroundOrTheManThatItNames() {
        FighterId fighting = FighterId.parse("A2");
        var asked = LinkedHashMap.of(
                "its kind", Conditions.terrain(A1, Terrain.DIFFICULT),
                "another kind", Conditions.terrain(A1, Terrain.PLATFORM),
                "its name", Conditions.terrain(A1, "the difficult"),
                "another name", Conditions.terrain(A1, "the forest"),
                "his status", Conditions.status(B1, Status.LYING),
                "another status", Conditions.status(A1, Status.LYING),
                "engaged", Conditions.engaged(fighting),
                "not engaged", Conditions.engaged(A1));
        Rulebook rules = with(Hook.on(
                Moments.Moved.class,
                "Counts what holds.",
                (now, move) -> Effect.sequence(
                        asked.toList().map(question -> Effect.when(question._2, Effects.count(question._1, 1))))));
        Scene scene = Scene.apart(man(), 20, man())
                .a(man(), "30,30")
                .b(man(), "31,30")
                .where("B1", Status.LYING)
                .on(feature(Terrain.DIFFICULT, "5,5", "20,15", 0))
                .under(rules)
                .move("select A1", "move 11,10");
        assertThat(scene.state().field().counters().keySet())
                .containsExactlyInAnyOrder("its kind", "its name", "his status", "engaged");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 2", "1, 5, 3", "3, 1, 3"})
    void aManRegainsNoMoreThanHeBeganWith(int left, int regained, int wounds) {
        Rulebook rules = with(Hook.on(
                Moments.Moved.class, "A spring.", (now, move) -> Effects.regain(A1, Characteristic.WOUNDS, regained)));
        Scene scene = Scene.apart(Scene.with(man(), Characteristic.WOUNDS, 3), 20, man())
                .where("A1", fighter -> fighter.withWounds(left))
                .under(rules)
                .move("select A1", "move 11,10");
        assertThat(scene.fighter("A1").wounds()).isEqualTo(wounds);
    }

    @Test
    void aPrimitiveRefusesWhatDataCouldNotSay() {
        assertThatThrownBy(() -> Effects.hit(A1, 0)).hasMessage("A hit's Strength is from 1 to 10, not 0.");
        assertThatThrownBy(() -> Effects.regain(A1, Characteristic.GRIT, 1)).hasMessageEndingWith("not Grit.");
    }

    private static Seq<Effect<Tabletop>> effectsOn(FighterId who) {
        return List.of(
                Effects.hit(who, 3),
                Effects.hit(B1, who, 3),
                Effects.wound(who),
                Effects.knockDown(who),
                Effects.knockOut(who),
                Effects.lame(who),
                Effects.shake(who),
                Effects.disarm(who),
                Effects.dropWeapons(who),
                Effects.regain(who, Characteristic.WOUNDS, 1),
                Effects.pluckTest(who, Effects.regain(who, Characteristic.PANACHE, 1), Effects.knockOut(who)),
                Effect.when(Conditions.engaged(who), Effects.wound(who)),
                Effect.when(Conditions.status(who, Status.MOVED), Effects.wound(who)),
                Effect.when(Conditions.within(who, B1, 300), Effects.knockOut(who)),
                Effect.when(Conditions.near(who, Terrain.WALL, 200), Effects.knockDown(who)),
                Effect.when(Conditions.terrain(who, Terrain.PLATFORM), Effects.knockDown(who)));
    }

    /** Now and then, at every moment, any effect on a man who has just moved or is fighting; and any number anywhere. */
    private static Own havoc(int salt) {
        Seq<Class<?>> moments =
                List.of(Moments.class.getClasses()).filter(Class::isRecord).sortBy(Class::getName);
        return new Own(
                "havoc",
                moments.flatMap(type -> List.of(
                        Hook.<Tabletop, Object>adding(raw(type), "Any number.", (now, moment) -> {
                            int draw = draw(salt, moment.toString(), now.field().turn(), 40);
                            return draw < 5 ? draw - 2 : 0;
                        }),
                        Hook.<Tabletop, Object>on(raw(type), "Any effect.", (now, moment) -> {
                            Seq<Effect<Tabletop>> effects = now.field()
                                    .fighters()
                                    .map(Fighter::id)
                                    .filter(id -> moment.toString().contains(id.text()) || id.equals(A1))
                                    .flatMap(HouseRulesTest::effectsOn);
                            int draw = draw(salt, moment.toString(), now.counter("done"), 2 * effects.size());
                            return draw < effects.size() && now.counter("done") < 60
                                    ? Effects.count("done", 1).andThen(effects.get(draw))
                                    : Effect.nothing();
                        }))));
    }

    private static int draw(int salt, String moment, int more, int bound) {
        return Seed.of(Objects.hash(salt, moment, more)).generator().nextInt(bound);
    }

    @SuppressWarnings("unchecked")
    private static Class<Object> raw(Class<?> type) {
        return (Class<Object>) type;
    }

    private static void keepsTheLaws(Skirmish plain, int seed) {
        Skirmish game = plain.withOption("turn-limit", 6).extendedBy(havoc(seed));
        var match = Laws.of(game)
                .invariant("no two bases overlap", state -> FieldLaws.basesAreApart(state.field()))
                .invariant(
                        "nobody acts between actions with no wounds",
                        state -> !game.isSettled(state)
                                || game.turn(state) instanceof Turn.Over
                                || state.field()
                                        .fighters()
                                        .forAll(fighter -> fighter.wounds() > 0 || !fighter.isInPlay()))
                .secrets(FieldLaws::disguise)
                .every(40)
                .soak(Seed.of(seed), Setups.reckless());
        assertThat(match.isOver()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anyEffectOrNumberAtAnyMomentKeepsTheLaws(int seed) {
        keepsTheLaws(Setups.veterans(Seed.of(seed).generator()), seed);
        keepsTheLaws(UnPourTous.duel(), seed);
    }

    @Test
    @Tag("soak")
    void andSoInHundredsOfGames() {
        for (int seed = 10; seed < 310; seed++) {
            anyEffectOrNumberAtAnyMomentKeepsTheLaws(seed);
        }
    }
}

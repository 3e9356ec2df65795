package io.github.hasard.unpourtous.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkirmishLawsTest {
    private static void check(Skirmish game, long seed, Bot<? super SkirmishView> bot) {
        FieldLaws.checkMoves(FieldLaws.of(game)
                .invariant("sight is symmetric", FieldLaws::sightIsSymmetric)
                .every(7)
                .check(Seed.of(seed), bot));
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "1", tries = 4)
    void randomSkirmishesKeepTheLaws(@ForAll long seed) {
        check(Setups.skirmish(Math.floorMod(seed, 63)), seed, Bots.random());
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "2", tries = 6)
    void purposefulSkirmishesKeepTheLaws(@ForAll long seed) {
        check(Setups.skirmish(Math.floorMod(seed, 63)), seed, Bots.heuristic(Scene.GAME));
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "3", tries = 8)
    void skirmishesOfVeteransOnPathsOfTheirOwnKeepTheLaws(@ForAll long seed) {
        check(Setups.veterans(Seed.of(seed).generator()), seed, Setups.reckless());
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "4", tries = 8)
    void duelsKeepTheLaws(@ForAll long seed, @ForAll Terms terms) {
        Skirmish duel = UnPourTous.duel().withOption("terms", terms);
        FieldLaws.checkMoves(
                FieldLaws.of(duel).check(Seed.of(seed), seed % 2 == 0 ? Bots.random() : Bots.heuristic(duel)));
    }

    @Tag("whole-games")
    @Test
    void theHeuristicPlayerBeatsTheRandomOneThreeTimesInFour() {
        long wins = IntStream.range(0, 60)
                .filter(seed -> {
                    Bot<SkirmishView> sensible = Bots.heuristic(Scene.GAME);
                    var match = Match.start(Scene.GAME, Seed.of(seed));
                    return (seed % 2 == 0
                                    ? match.playOut(sensible, Bots.random())
                                    : match.playOut(Bots.random(), sensible))
                            .result()
                            .isWonBy(Scene.GAME.seats().get(seed % 2));
                })
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(45);
    }

    @Tag("whole-games")
    @ParameterizedTest
    @CsvSource({
        "street, '15,18.5'",
        "street, '9.5,13'",
        "tavern, '11,15'",
        "tavern, '11,1'",
        "duelling-ground, '12,12.5'"
    })
    void theHeuristicPlayerHuntsDownAManWhoKeepsStillOutOfTheWay(String table, String refuge) {
        Scene scene = new Scene().on(bare -> Scene.RULES.table(table)).b(Scene.man(), refuge);
        Battlefield field = scene.a(Scene.man("rapier"), "2,6")
                .a(Scene.man("rapier"), "2,8")
                .position(Phase.MOVEMENT);
        Bot<SkirmishView> idle = (view, moves, random) -> moves.last();
        RandomGenerator random = Seed.of(1).generator();
        SkirmishState state = Scene.GAME.from(field).state();
        boolean attacked = false;
        while (!attacked && !(Scene.GAME.turn(state) instanceof Turn.Over)) {
            Turn turn = Scene.GAME.turn(state);
            Move move = turn instanceof Turn.Decision decision
                    ? (decision.seat().index() == 0 ? Bots.heuristic(Scene.GAME) : idle)
                            .choose(Scene.GAME.view(state, decision.seat()), decision.moves(), random)
                    : ((Turn.Chance) turn).sample(random);
            state = Scene.GAME.play(state, move).get().state();
            attacked = move instanceof Movement.Charge || move instanceof SkirmishMove.Shoot;
        }
        assertThat(attacked).as("he is attacked before nightfall").isTrue();
    }

    @Test
    void theEstimateFavoursTheSideWithMoreMenLeftAndSumsToOne() {
        SkirmishState state = Scene.apart(Scene.man(), 9, Scene.man())
                .withReserves()
                .where("B2", Status.OUT_OF_ACTION)
                .move()
                .state();
        double first = Scene.GAME.evaluate(state, Scene.GAME.seat("first")).orElseThrow();
        assertThat(first).isBetween(0.6, 0.99);
        assertThat(first + Scene.GAME.evaluate(state, Scene.GAME.seat("second")).orElseThrow())
                .isBetween(0.9999, 1.0001);
    }

    @Tag("whole-games")
    @Test
    void everyViewOfAGameFitsATerminalAndEveryMoveAndEventCanBeShown() {
        Skirmish game = Setups.veterans(Seed.of(5).generator());
        for (Ply<SkirmishState> ply :
                Match.start(game, Seed.of(5)).playOut(Setups.reckless()).history()) {
            ply.transition().events().forEach(event -> assertThat(event.text()).endsWith("."));
            if (game.turn(ply.transition().state()) instanceof Turn.Decision decision) {
                SkirmishView view = game.view(ply.transition().state(), decision.seat());
                decision.moves().forEach(move -> assertThat(view.explain(move)).doesNotContain("\n"));
                assertThat(view.board().lines()).allMatch(line -> line.length() <= 100);
            }
        }
    }
}

package io.github.hasard.joan.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.Games;
import io.github.hasard.joan.Tables;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Positions are grown at random, keeping each change that is accepted. Whatever is accepted must play. */
class AnyPositionTest {

    private static final int CHANGES = 60;

    @ParameterizedTest
    @CsvSource({"chinon,1", "meung,2", "compiegne,3", "liberation,4"})
    @Tag("whole-games")
    void anAcceptedPositionPlaysToTheEndInGoodOrder(String name, int seed) {
        var game = grown(name, seed);
        assertThat(Tables.laws(game).soak(Seed.of(seed), Bots.random()).isOver())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinon", "meung", "compiegne", "liberation"})
    @Tag("soak")
    void andKeepsTheLawsUnderEitherBot(String name) {
        for (int seed = 0; seed < Integer.getInteger("positions", 200); seed++) {
            var game = grown(name, seed);
            Bot<? super BattleView> bot = seed % 4 < 2 ? Bots.random() : Bots.heuristic(game);
            try {
                assertThat(Tables.laws(game)
                                .every(100)
                                .check(Seed.of(seed), bot)
                                .isOver())
                        .isTrue();
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError(
                        seed + ": " + fault + " from " + game.setup().options(), fault);
            }
        }
    }

    private static Game<BattleState, BattleView> grown(String name, int seed) {
        var game = Games.of(name, seed % 2 == 0 ? 2 : 4);
        Scenario scenario = Tables.world(game.start()).scenario();
        RandomGenerator random = Seed.of(seed).generator();
        Json position = Json.object().with("round", 4 + random.nextInt(3));
        for (int i = 0; i < CHANGES; i++) {
            Json changed = new Data(position)
                    .overriddenBy(Ford.json(change(scenario, random)))
                    .json();
            Setup setup = game.setup().withOptions(Json.object().with("position", changed));
            position = Ford.faults(() -> PositionReader.read(setup, scenario)).isEmpty() ? changed : position;
        }
        return game.withOption("position", position);
    }

    private static String change(Scenario scenario, RandomGenerator random) {
        Function<Seq<?>, Object> any = among -> among.get(random.nextInt(among.size()));
        Seq<String> units = scenario.roster().map(piece -> piece.id().name());
        Object unit = any.apply(random.nextInt(6) == 0 ? List.of("joan") : units);
        Object area = any.apply(scenario.board().areas());
        Object seat = any.apply(scenario.seats());
        Object card = any.apply(scenario.box().profiles().keySet().toList());
        Object status = any.apply(List.of(Status.values()).map(Names::of));
        Object court = any.apply(List.of("priest", "decoy", "minstrel", "emissary", "mercenary", "apothecary"));
        Seq<Area> sites = scenario.board()
                .marked("site")
                .appendAll(scenario.board().areas().take(2));
        return any.apply(List.of(
                        "{'units': {'%s': {'at': '%s'}}}".formatted(unit, area),
                        "{'units': {'%s': {'at': '%s', 'status': '%s'}}}".formatted(unit, area, status),
                        "{'units': {'%s': {'at': '%s', 'status': '%s'}}}".formatted(unit, any.apply(sites), status),
                        "{'units': {'%s': {'status': '%s'}}}".formatted(unit, status),
                        "{'units': {'%s': {'wounds': 1}}}".formatted(unit),
                        "{'units': {'%s': {'card': '%s'}}}".formatted(unit, card),
                        "{'units': {'%s': {'player': '%s'}}}".formatted(unit, seat),
                        "{'units': {'%s': {'side': 'neutral'}}}".formatted(unit),
                        "{'units': {'new%s': {'card': '%s', 'player': '%s', 'at': '%s'}}}"
                                .formatted(random.nextInt(9), card, seat, area),
                        "{'turn': '%s', 'players': {'%s': {'activation': 2, 'ordered': ['%s']}}}"
                                .formatted(seat, seat, area),
                        "{'first': '%s', 'players': {'%s': {'legend': 3, 'xp': 4, 'hand': ['miracle']}}}"
                                .formatted(seat, seat),
                        "{'others': '%s'}".formatted(any.apply(List.of("stay", "reserve"))),
                        "{'tokens': {'priest': 'king', 'decoy': 'assassin', 'minstrel': 'spy', 'emissary': 'spy'%s}}"
                                .formatted(scenario.seats().size() == 4 ? ", 'mercenary': 'assassin'" : ""),
                        "{'faceUp': ['%s', 'decoy'], 'kingFoundBy': %s}"
                                .formatted(court, court.equals("priest") ? "'french'" : "null"),
                        "{'looked': {'%s': ['%s']}, 'laidBy': {'%s': '%s'}}".formatted(seat, court, court, seat),
                        "{'tokens': {'%s': 'joan', '%s': 'soothsayer'}}"
                                .formatted(sites.head(), any.apply(sites.tail())),
                        "{'faceUp': ['%s'], 'freed': %s}".formatted(any.apply(sites), random.nextBoolean())))
                .toString();
    }
}

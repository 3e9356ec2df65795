package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.examples.Doublets;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.host.Protocol;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every status of whole games fits the game's own schema, by a validator that is not ours. */
class SchemaTest {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    static Seq<String> games() {
        return Games.installed().ids();
    }

    /** Every game is checked whole in the soak. Here one of each module is, and the rest at one status in so many. */
    @ParameterizedTest
    @MethodSource("games")
    void theStatusesOfAGameFit(String id) {
        check(
                Catalogue.game(id),
                1,
                id.matches(".*/(event|meung|duel|aftermath)") ? 1 : id.endsWith("campaign") ? 97 : 11);
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("games")
    void andEveryOneOfTenWholeGames(String id) {
        List.range(1, 11).forEach(seed -> check(Catalogue.game(id), seed, 1));
    }

    @Test
    void soDoThoseOfAGameThatDeclaresNothing() {
        check(Doublets.game(), 1, 1);
    }

    @Test
    void aStatusWithAStrayKeyOrAWrongTypeDoesNot() {
        var protocol = Protocol.of(EdwardI.campaign());
        Schema schema = REGISTRY.getSchema(protocol.jsonSchema().toString());
        Json status = protocol.status(Match.start(EdwardI.campaign(), Seed.of(1)));
        assertThat(List.of(status.with("extra", 1), status.with("moves", List.of(1)), status.without("seat")))
                .noneMatch(spoilt ->
                        schema.validate(spoilt.toString(), InputFormat.JSON).isEmpty());
    }

    private static <S, V extends View> void check(Game<S, V> game, int seed, int stride) {
        var protocol = Protocol.of(game);
        Schema schema = REGISTRY.getSchema(protocol.jsonSchema().toString());
        RandomGenerator dice = Seed.of(seed).generator();
        Bot<? super V> bot = seed % 2 == 0 || game.heuristic().isEmpty() ? Bots.random() : Bots.heuristic(game);
        Match<S, V> match = Match.startWithRealDice(game).withRealDice(Seed.of(seed));
        while (true) {
            if (match.length() % stride == 0 || match.isOver()) {
                String status = protocol.status(match).toString();
                assertThat(schema.validate(status, InputFormat.JSON)).as(status).isEmpty();
            }
            if (match.isOver()) {
                return;
            }
            match = match.play(match.turn() instanceof Turn.Chance chance ? chance.sample(dice) : match.ask(bot))
                    .get();
        }
    }
}

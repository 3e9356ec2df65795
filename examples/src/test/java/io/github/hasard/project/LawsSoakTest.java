package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.github.hasard.laws.Laws;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The laws, for every game under random options. Each game has the same time, half for every law and half for the quick
 * ones. It prints the counts that the manual quotes.
 */
@Tag("soak")
class LawsSoakTest {
    private static final Duration HALF =
            Duration.ofSeconds(Long.getLong("laws.seconds", 100)).dividedBy(2);
    private static final int FEWEST = Integer.getInteger("laws.fewest", 300);
    private static final long FIRST_SEED = Long.getLong("laws.seed", 0);

    /** Setting a game up can cost more than playing it, so a set-up serves several seeds in a row. */
    private static final int SEEDS_A_SETUP = 4;

    /** About how many of a game's states get the costly checks. */
    private static final int STATES = 8;

    private static final int MOST_FAULTS = 5;

    static Seq<String> ids() {
        return Games.installed().ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void everyGameKeepsTheLawsUnderAnyOptions(String id) {
        var soak = new Soak<>(Games.installed().get(id));
        int checked = soak.play(true, 1);
        int quick = soak.play(false, FEWEST - checked);
        System.out.printf(
                Locale.ROOT,
                "%s: %,d games under every law and %,d more under the quick ones, in %,d set-ups and %,d steps%n",
                id,
                checked,
                quick,
                soak.setups.size(),
                soak.steps);
        assertThat(soak.faults).isEmpty();
    }

    /** A seed fixes the set-up, the bot and the dice, so {@code -Dlaws.seed} shows a fault again. */
    private static final class Soak<S, V extends View> {
        private final Game<S, V> usual;
        private final Set<String> setups = new HashSet<>();
        private final List<String> faults = new ArrayList<>();
        private Game<S, V> game;
        private long seed = FIRST_SEED;
        private long steps;

        Soak(Game<S, V> usual) {
            this.usual = usual;
            this.game = usual;
        }

        /** Plays for half the time, and on until there are enough games. Returns how many kept the laws. */
        int play(boolean everyLaw, int fewest) {
            long end = System.nanoTime() + HALF.toNanos();
            int games = 0;
            for (; (games < fewest || System.nanoTime() - end < 0) && faults.size() < MOST_FAULTS; seed++) {
                if (seed == FIRST_SEED || seed % SEEDS_A_SETUP == 0) {
                    game = RandomSetups.of(
                            usual, Seed.of(seed / SEEDS_A_SETUP).branch(1).generator());
                    setups.add(setup());
                }
                try {
                    steps += playOne(everyLaw).length();
                    games++;
                } catch (AssertionError | RuntimeException fault) {
                    faults.add("Seed " + seed + " with " + setup() + ": " + fault);
                    fault.printStackTrace(System.out);
                }
            }
            return games;
        }

        /** The heuristic plays one game of each set-up, and random players the rest. */
        private Match<S, V> playOne(boolean everyLaw) {
            Bot<? super V> bot = seed % SEEDS_A_SETUP == 1 ? Bots.heuristic(game) : Bots.random();
            Match<S, V> match = Laws.of(game).soak(Seed.of(seed), bot);
            return everyLaw ? Laws.of(game).every(1 + match.length() / STATES).check(Seed.of(seed), bot) : match;
        }

        private String setup() {
            return game.setup().options() + (game.setup().extensions().isEmpty() ? "" : " and a house rule");
        }
    }
}

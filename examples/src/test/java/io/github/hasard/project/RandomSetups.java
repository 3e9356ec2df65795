package io.github.hasard.project;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.examples.rules.Brambles;
import io.github.hasard.examples.rules.Castles;
import io.github.hasard.examples.rules.RainOfArrows;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** Sets any game up at random, from nothing but the declarations of its options. */
final class RandomSetups {
    private static final Seq<Extension> RULES = Array.of(new Brambles(), new Castles(), new RainOfArrows());
    private static final int ATTEMPTS = 100;

    private RandomSetups() {}

    /** One set-up in eight has a house rule. Options that the game refuses together are drawn again. */
    static <S, V extends View> Game<S, V> of(Game<S, V> game, RandomGenerator random) {
        Game<S, V> ruled = random.nextInt(8) == 0 ? RULES.filter(game::accepts).foldLeft(game, Game::extendedBy) : game;
        for (int attempt = 1; ; attempt++) {
            Json options = game.setup().options();
            for (Setting<?> setting : game.settings()) {
                for (Object value : value(setting, random)) {
                    options = options.without(setting.key()).with(setting.key(), value);
                }
            }
            Setup setup = ruled.setup().withOptions(options);
            try {
                return ruled.with(setup);
            } catch (DataException refused) {
                if (attempt == ATTEMPTS) {
                    throw refused;
                }
            }
        }
    }

    /** None, and so the default, one time in four; and always if the declaration lists no values. */
    private static Option<Object> value(Setting<?> setting, RandomGenerator random) {
        if (random.nextInt(4) == 0) {
            return Option.none();
        }
        Seq<String> words = setting.values();
        return switch (setting.type()) {
            case FLAG -> Option.some(random.nextBoolean());
            case WHOLE -> Option.some(setting.min() + mostlySmall(setting.max() - setting.min(), random));
            case CHOICE, TEXT, FILE -> Option.when(!words.isEmpty(), () -> words.get(random.nextInt(words.size())));
        };
    }

    /** From 0 to {@code most}, even in its logarithm: campaigns of a hundred games would take all the time. */
    private static int mostlySmall(int most, RandomGenerator random) {
        return (int) StrictMath.pow(most + 2.0, random.nextDouble()) - 1;
    }
}

package io.github.hasard.cli.serve;

import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.data.Node;
import io.github.hasard.game.Seed;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/**
 * How a new, loaded or forked match is to be played.
 *
 * @param bots the name of the bot for each seat or side that has one
 */
record Terms(Option<Seed> seed, Map<String, String> bots, boolean realDice, TableOptions.Undo undo) {
    static Terms read(Node request) {
        return new Terms(
                request.find("seed").map(seed -> Seed.of(seed.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE))),
                request.or("bots", LinkedHashMap.empty(), bots -> bots.map((seat, bot) -> bot.text())),
                request.or(
                        "dice",
                        false,
                        dice -> dice.constant(TableOptions.Thrower.class) == TableOptions.Thrower.MANUAL),
                request.or("undo", TableOptions.Undo.FAIR, undo -> undo.constant(TableOptions.Undo.class)));
    }

    /** These terms, with a seed for want of their own. */
    Terms orSeed(Option<Seed> other) {
        return new Terms(seed.orElse(other), bots, realDice, undo);
    }
}

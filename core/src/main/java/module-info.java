/** Exact dice, effects, the game contract, records, bots and laws. Core knows no game. */
@org.jspecify.annotations.NullMarked
module io.github.hasard.core {
    requires transitive io.vavr;
    requires static transitive org.jspecify;
    requires static org.immutables.value.annotations;
    requires static com.fasterxml.jackson.annotation;
    requires tools.jackson.core;

    exports io.github.hasard.bot;
    exports io.github.hasard.data;
    exports io.github.hasard.dice;
    exports io.github.hasard.effect;
    exports io.github.hasard.features;
    exports io.github.hasard.game;
    exports io.github.hasard.host;
    exports io.github.hasard.laws;
    exports io.github.hasard.scene;

    uses io.github.hasard.game.Extension;
    uses io.github.hasard.game.GameProvider;
}

/** The battles and campaign of the Joan of Arc Compendium. Start at {@link io.github.hasard.joan.JoanOfArc}. */
@org.jspecify.annotations.NullMarked
module io.github.hasard.joan {
    requires transitive io.github.hasard.core;
    requires static org.immutables.value.annotations;

    exports io.github.hasard.joan;
    exports io.github.hasard.joan.army;
    exports io.github.hasard.joan.battle;
    exports io.github.hasard.joan.board;
    exports io.github.hasard.joan.campaign;
    exports io.github.hasard.joan.combat;
    exports io.github.hasard.joan.house;

    provides io.github.hasard.game.GameProvider with
            io.github.hasard.joan.internal.game.Provider;
}

/** Terry Gore's Edward I campaign and its event deck. Start at {@link io.github.hasard.edward.EdwardI}. */
@org.jspecify.annotations.NullMarked
module io.github.hasard.edward {
    requires transitive io.github.hasard.core;
    requires static org.immutables.value.annotations;

    exports io.github.hasard.edward;
    exports io.github.hasard.edward.army;
    exports io.github.hasard.edward.battle;
    exports io.github.hasard.edward.campaign;
    exports io.github.hasard.edward.field;
    exports io.github.hasard.edward.house;

    provides io.github.hasard.game.GameProvider with
            io.github.hasard.edward.internal.game.Provider;
}

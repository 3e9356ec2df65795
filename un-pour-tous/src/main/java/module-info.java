/** Un pour tous!: skirmishes, duels, warbands and campaigns of swordplay in 17th-century France. */
@org.jspecify.annotations.NullMarked
module io.github.hasard.unpourtous {
    requires transitive io.github.hasard.core;
    requires static org.immutables.value.annotations;

    exports io.github.hasard.unpourtous;
    exports io.github.hasard.unpourtous.campaign;
    exports io.github.hasard.unpourtous.house;
    exports io.github.hasard.unpourtous.rules;
    exports io.github.hasard.unpourtous.skirmish;
    exports io.github.hasard.unpourtous.swordplay;
    exports io.github.hasard.unpourtous.table;
    exports io.github.hasard.unpourtous.warband;

    provides io.github.hasard.game.GameProvider with
            io.github.hasard.unpourtous.internal.game.Provider;
}

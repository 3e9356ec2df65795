package io.github.hasard.tuning;

import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.internal.bot.Heuristic;
import io.github.hasard.joan.internal.bot.Weight;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.function.Function;

/**
 * A game whose heuristic has weights.
 *
 * @param shipped the weights that it plays with
 * @param tricks the bots that try to exploit it, by name
 */
record Tunable<V extends View>(
        Game<?, V> game, Weights shipped, Function<Weights, Bot<? super V>> bots, Map<String, Bot<V>> tricks) {
    static final List<Tunable<?>> ALL = List.of(
            battle(JoanOfArc.meung()),
            battle(JoanOfArc.compiegne()),
            battle(JoanOfArc.chinon()),
            battle(JoanOfArc.liberation()),
            skirmish());

    static Tunable<?> of(String id) {
        return ALL.find(each -> each.game.id().equals(id))
                .getOrElseThrow(
                        () -> new IllegalArgumentException(Names.unknown("game", id, ALL.map(each -> each.game.id()))));
    }

    /** One pair of games, against a trick or, for {@code self}, between the two sets of weights. */
    Contest contest(String rival, Function<Weights, Weights> completed) {
        return rival.equals("self")
                ? Contest.selfPlay(game, bots.compose(completed), 1)
                : Contest.against(
                        tricks.get(rival)
                                .getOrElseThrow(() -> new IllegalArgumentException(Names.unknown(
                                        "rival", rival, tricks.keySet().add("self")))),
                        game,
                        bots.compose(completed),
                        1);
    }

    @Override
    public String toString() {
        return game.id();
    }

    private static Tunable<BattleView> battle(Game<?, BattleView> game) {
        return new Tunable<>(
                game,
                new Weights(List.of(Weight.values()).toLinkedMap(Enum::name, Weight::tuned)),
                weights -> new Heuristic(weight -> weights.get(weight.name())),
                new BattleTricks(game.heuristic().get()).all());
    }

    private static Tunable<SkirmishView> skirmish() {
        Game<?, SkirmishView> game = UnPourTous.skirmish();
        return new Tunable<>(
                game,
                new Weights(List.of(io.github.hasard.unpourtous.internal.bot.Weight.values())
                        .toLinkedMap(Enum::name, weight -> weight.tuned())),
                weights -> new io.github.hasard.unpourtous.internal.bot.Heuristic(weight -> weights.get(weight.name())),
                new SkirmishTricks(game.heuristic().get()).all());
    }
}

package io.github.hasard.tuning;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/** Bots that play one trick in a skirmish. Each moves in its own way, and leaves the rest to the heuristic. */
record SkirmishTricks(Bot<SkirmishView> heuristic) {
    Map<String, Bot<SkirmishView>> all() {
        return LinkedHashMap.of(
                "passive", moving((view, move) -> -1),
                "lurking",
                        moving((view, move) -> move instanceof Movement.Charge
                                ? 2
                                : is(move, Movement.Aim.TAKE_COVER)
                                                && view.field().turn() == 1
                                        ? 1
                                        : -1),
                "rushing",
                        moving((view, move) ->
                                move instanceof Movement.Charge ? 2 : is(move, Movement.Aim.CLOSE) ? 1 : -1),
                "objective", moving(after(victim -> -victim.wounds() - victim.faith())),
                "hunting", moving(after(victim -> victim.member().leads() ? 1 : 0)),
                "retreating", moving((view, move) -> is(move, Movement.Aim.FALL_BACK) && isThreatened(view) ? 1 : -1));
    }

    /** Takes the movement that it rates highest, if any is above 0, and otherwise stands and shoots. */
    private Bot<SkirmishView> moving(ToDoubleBiFunction<SkirmishView, Move> rating) {
        return (view, moves, random) -> {
            Seq<Move> ways = moves.filter(SkirmishTricks::isTravel);
            Move usual = heuristic.choose(view, moves.removeAll(ways), random);
            return usual != SkirmishMove.Plain.PASS
                    ? usual
                    : ways.filter(way -> rating.applyAsDouble(view, way) > 0)
                            .maxBy(way -> rating.applyAsDouble(view, way))
                            .getOrElse(usual);
        };
    }

    /** Closes, and charges the best victim. A rout is the only objective, and the frailest men bring it soonest. */
    private static ToDoubleBiFunction<SkirmishView, Move> after(ToDoubleFunction<Fighter> prize) {
        return (view, move) -> move instanceof Movement.Charge charge
                ? 100
                        + prize.applyAsDouble(view.field().fighter(charge.target()))
                        + (view.field().isEngaged(view.field().fighter(charge.target())) ? 0.5 : 0)
                : is(move, Movement.Aim.CLOSE) ? 1 : -1;
    }

    private static boolean isThreatened(SkirmishView view) {
        Fighter man = view.actor().get();
        return view.field().nearestEnemy(man).exists(enemy -> view.field().gap(man, enemy) <= enemy.pace());
    }

    private static boolean isTravel(Move move) {
        return move instanceof Movement.Walk || move instanceof Movement.Charge || move instanceof Movement.Cross;
    }

    private static boolean is(Move move, Movement.Aim aim) {
        return move instanceof Movement.Walk walk && walk.aim() == aim;
    }
}

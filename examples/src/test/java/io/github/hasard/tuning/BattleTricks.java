package io.github.hasard.tuning;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Bots that play one trick in a battle of Joan of Arc. Each gives its own orders, and leaves what the trick does not
 * concern, such as rerolls and cards, to the heuristic.
 */
record BattleTricks(Bot<BattleView> heuristic) {
    Map<String, Bot<BattleView>> all() {
        return LinkedHashMap.of(
                "passive", without(move -> move instanceof GiveOrder),
                "peaceful", without(BattleTricks::isAttack),
                "rushing", heading((view, unit) -> enemies(view, enemy -> true), true),
                "hunting", heading((view, unit) -> leader(view), true),
                "objective", heading(BattleTricks::objective, false),
                "holding", heading(BattleTricks::objective, true));
    }

    /** The heuristic, less some of its moves. */
    private Bot<BattleView> without(Predicate<Move> shunned) {
        return (view, moves, random) ->
                heuristic.choose(view, moves.forAll(shunned) ? moves : moves.reject(shunned), random);
    }

    /** Marches the largest groups to their goals, and perhaps attacks whatever it meets. */
    private Bot<BattleView> heading(BiFunction<BattleView, Unit, Seq<Area>> goals, boolean attacks) {
        return (view, moves, random) -> {
            Seq<Move> allowed =
                    attacks || moves.forAll(BattleTricks::isAttack) ? moves : moves.reject(BattleTricks::isAttack);
            Move usual = heuristic.choose(view, allowed, random);
            boolean routine = usual instanceof GiveOrder || usual instanceof Pass || isMarch(view, usual);
            if (!routine || (usual instanceof GiveOrder order && frees(view, order.area()))) {
                return usual;
            }
            ToDoubleFunction<Move> gain = move -> move instanceof GiveOrder order
                    ? view.unitsIn(order.area())
                            .filter(unit -> unit.obeys(view.seat()))
                            .map(unit -> attacks && meetsEnemy(view, unit)
                                    ? 2
                                    : Math.min(1, away(view, order.area(), goals.apply(view, unit))))
                            .sum()
                            .doubleValue()
                    : move instanceof Go go && isMarch(view, go)
                            ? progress(view, go, goals.apply(view, view.unit(go.unit())))
                            : isAttack(move) ? 2 : 0;
            return allowed.map(move -> Tuple.of(move, gain.applyAsDouble(move) + 0.1 * random.nextDouble()))
                    .maxBy(Tuple2::_2)
                    .filter(best -> best._2 >= 1)
                    .map(Tuple2::_1)
                    .orElse(allowed.find(Pass.class::isInstance))
                    .getOrElse(usual);
        };
    }

    /** Whether Joan has only to be activated there to escape. */
    private static boolean frees(BattleView view, Area area) {
        return area.marks().contains("hill")
                && view.unitsIn(area).exists(unit -> unit.id().name().equals("joan"));
    }

    private static boolean isAttack(Move move) {
        return move instanceof Attack || move instanceof Shoot;
    }

    private static boolean isMarch(BattleView view, Move move) {
        return move instanceof Go go
                && go.motion() == Motion.MOVE
                && view.unit(go.unit()).obeys(view.seat());
    }

    private static boolean meetsEnemy(BattleView view, Unit unit) {
        int reach = view.map().isGrid()
                ? 0
                : unit.card().shot().map(shot -> 2 * shot.range()).getOrElse(1);
        return view.units()
                .exists(other -> isEnemy(view, other)
                        && view.map().steps(unit.area().get(), other.area().get()) <= reach);
    }

    private static int progress(BattleView view, Go go, Seq<Area> goals) {
        return away(view, view.unit(go.unit()).area().get(), goals) - away(view, go.to(), goals);
    }

    private static int away(BattleView view, Area from, Seq<Area> goals) {
        return goals.map(goal -> view.map().steps(from, goal)).min().getOrElse(0);
    }

    private static boolean isEnemy(BattleView view, Unit unit) {
        return unit.status() == Status.STANDING
                && unit.side() == Side.of(view.seat()).enemy();
    }

    /** At Chinon, before any agent is unmasked, the French go for the courtiers. */
    private static Seq<Area> enemies(BattleView view, Predicate<Unit> wanted) {
        Seq<Area> found = view.units()
                .filter(unit -> isEnemy(view, unit) && wanted.test(unit))
                .flatMap(Unit::area);
        return found.isEmpty() ? markers(view, "face-down") : found;
    }

    private static Seq<Area> leader(BattleView view) {
        return view.units()
                .find(unit -> isEnemy(view, unit) && unit.card().kind() == Kind.CHARACTER)
                .map(leader -> enemies(view, leader::equals))
                .getOrElse(() -> enemies(view, enemy -> true));
    }

    private static Seq<Area> markers(BattleView view, String kind) {
        return view.markers().filter(marker -> marker.kind().equals(kind)).flatMap(Marker::area);
    }

    /** Where each scenario is won. */
    private static Seq<Area> objective(BattleView view, Unit unit) {
        Board map = view.map();
        boolean french = Side.of(view.seat()) == Side.FRENCH;
        if (!map.marked("exit").isEmpty()) {
            return french || markers(view, "hint").isEmpty() ? map.marked("exit") : markers(view, "hint");
        } else if (!map.marked("hill").isEmpty()) {
            Unit joan = view.unit("joan").get();
            return joan.status() == Status.STANDING || !french
                    ? map.marked("hill")
                    : joan.area().isDefined() ? joan.area().toList() : markers(view, "face-down");
        } else if (map.marked("village").isEmpty()) {
            return map.marked("bridge");
        }
        Option<Area> flavy = view.unit("flavy").flatMap(Unit::area);
        return !french && unit.card().kind() == Kind.CHARACTER && flavy.isDefined()
                ? map.neighbours(flavy.get())
                : List.of(map.marked("village")
                        .get(unit.id().index() % map.marked("village").size()));
    }
}

package io.github.hasard.joan.internal.bot;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.OptionalDouble;

/** How to play for one objective or special rule. By default it has no opinion. */
interface Plan {

    /** The areas that a unit should head for. */
    default Seq<Area> goals(World world, Piece piece) {
        return List.empty();
    }

    /** What a unit is worth beyond its dice, to the side that has it. */
    default double stake(Piece piece) {
        return 0;
    }

    /** What it is worth for a unit to stand in an area, beyond being near its goals. */
    default double place(World world, Piece piece, Area area) {
        return 0;
    }

    /** The worth of a move that this plan understands. Passing is worth 0. */
    default OptionalDouble rate(Appraisal appraisal, Move move) {
        return OptionalDouble.empty();
    }

    /** What it is worth merely to activate a unit. */
    default double activation(World world, Piece piece) {
        return 0;
    }

    /** How far the French are ahead in ways that the score does not yet show, in points. */
    default double lean(World world) {
        return 0;
    }

    /** What a table makes of a move. A row has no opinion if it gives NaN. */
    static OptionalDouble opinion(ByClass<Appraisal, Double> table, Appraisal appraisal, Move move) {
        Option<Double> rating = table.apply(appraisal, move);
        return rating.isEmpty() || rating.get().isNaN() ? OptionalDouble.empty() : OptionalDouble.of(rating.get());
    }

    /** The plans for a scenario, the most particular first. */
    static List<Plan> all(Scenario scenario) {
        List<Plan> plans = List.empty();
        for (Objective objective : scenario.objectives()) {
            plans = plans.prependAll(BattlePlans.of(objective));
        }
        for (SpecialRule rule : scenario.rulebook().special()) {
            plans = plans.prependAll(BattlePlans.of(rule));
        }
        return plans;
    }
}

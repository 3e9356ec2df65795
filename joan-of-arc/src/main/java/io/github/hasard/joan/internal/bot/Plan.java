package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.BEAR;
import static io.github.hasard.joan.internal.bot.Weight.CAPTURE;
import static io.github.hasard.joan.internal.bot.Weight.SURVIVAL;

import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.King;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.compiegne.Capture;
import io.github.hasard.joan.internal.rules.compiegne.Treason;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.meung.Bear;
import io.github.hasard.joan.internal.rules.scoring.Objectives;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.control.Option;
import java.util.ArrayList;

/** How to play for one objective or special rule, in one decision. By default it has no opinion. */
interface Plan {

    /** What a unit is worth beyond its dice, to the side that has it. */
    default double stake(Piece piece) {
        return 0;
    }

    /** What it is worth for a unit to stand in an area. */
    default double place(Piece piece, Area area) {
        return 0;
    }

    /** What it is worth for a side to have one or more units in an area, and so for its enemy to drive them out. */
    default double hold(Side side, Area area, int units) {
        return 0;
    }

    /** What a move does besides. Of units that move together, only the best at it counts. */
    default double errand(Piece piece, Area to) {
        return 0;
    }

    /** Whether {@link #place} tells a side's units where to go. If no plan does, they close with the enemy. */
    default boolean steers(Side side) {
        return false;
    }

    /** The worth of a move that this plan understands, a pass being 0, and otherwise NaN. */
    default double rate(Tactics tactics, Move move) {
        return Double.NaN;
    }

    /** The best of this plan's moves that a unit could make, if it were activated. */
    default double action(Tactics tactics, Piece piece) {
        return 0;
    }

    /**
     * What the French gain in the {@link Evaluation}, beyond the score and the forces. It is asked of a world with no secrets.
     *
     * @param time the rounds that are left
     */
    default double lean(double time) {
        return 0;
    }

    /** The plans for a battle. There is always one. */
    static Plan[] all(Appraisal at) {
        var plans = new ArrayList<Plan>();
        Scenario scenario = at.world.scenario();
        var guard = new ScoringPlans.Guard(at.world);
        for (SpecialRule special : scenario.rulebook().special()) {
            Object rule = special instanceof SpecialRule.OfHooks hooks ? hooks.rule() : special;
            if (rule instanceof Capture capture) {
                guard.add(capture.unit(), at.weight(CAPTURE));
            } else if (rule instanceof Treason treason) {
                plans.add(new TreasonPlan(at, treason));
            } else if (rule instanceof BargeVolley barges) {
                plans.add(new FieldPlans.HoldFire(at, barges));
            } else if (rule instanceof Bear) {
                plans.add(new FieldPlans.KeepToTheOpen(at.weight(BEAR)));
            } else if (rule instanceof King king) {
                var castle = new Castle(at, king);
                plans.add(at.side == Side.FRENCH ? new WatchPlan(castle) : new AbductionPlan(castle));
            } else if (rule instanceof Prison prison) {
                plans.add(new RescuePlan(at, prison));
            }
        }
        for (int i = 0; i < scenario.objectives().size(); i++) {
            Objective objective = scenario.objectives().get(i);
            if (objective instanceof Objectives.Survives survives) {
                guard.add(survives.unit(), at.weight(SURVIVAL) * survives.worth());
            }
            Option<Plan> plan = ScoringPlans.of(at, objective);
            if (plan.isDefined()) {
                plans.add(plan.get());
            }
        }
        if (guard.isNeeded()) {
            plans.add(guard);
        }
        boolean french = false;
        boolean english = false;
        for (Plan plan : plans) {
            french |= plan.steers(Side.FRENCH);
            english |= plan.steers(Side.ENGLISH);
        }
        if (!french || !english) {
            plans.add(new FieldPlans.Close(at, !french, !english));
        }
        return plans.toArray(new Plan[0]);
    }
}

package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.World;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** How far areas are from some goals. */
final class Routes {
    /** How far an area is when no path leads from it. */
    static final int FAR = 30;

    private Routes() {}

    /** By area, the cheapest way to a goal, when a step costs 1 and the toll of the area that it enters. */
    static double[] to(World world, Iterable<Area> goals, ToDoubleFunction<Area> toll) {
        Area[] areas = world.scenario().ground().areas();
        double[] costs = new double[areas.length];
        Arrays.fill(costs, FAR);
        boolean[] waiting = new boolean[areas.length];
        var queue = new ArrayDeque<Area>();
        for (Area goal : goals) {
            costs[goal.index()] = 0;
            queue.add(goal);
        }
        while (!queue.isEmpty()) {
            Area area = queue.remove();
            waiting[area.index()] = false;
            double cost = costs[area.index()] + 1 + toll.applyAsDouble(area);
            for (Area next : world.neighbours(area)) {
                if (cost < costs[next.index()]) {
                    costs[next.index()] = cost;
                    if (!waiting[next.index()]) {
                        waiting[next.index()] = true;
                        queue.add(next);
                    }
                }
            }
        }
        return costs;
    }
}

package io.github.hasard.joan.internal.bot;

import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/** Some areas, and the steps to the nearest of them on an empty board, which are worked out once for each area asked. */
final class Goals {
    final Seq<Area> areas;
    private final World world;

    /** One more than the steps, or 0. */
    private final byte[] known;

    Goals(World world, Seq<Area> areas) {
        this.world = world;
        this.areas = areas;
        this.known = new byte[world.scenario().ground().areas().length];
    }

    int steps(Area from) {
        if (known[from.index()] == 0) {
            int least = Routes.FAR;
            for (int i = areas.size() - 1; i >= 0; i--) {
                least = Math.min(least, world.steps(from, areas.get(i)));
            }
            known[from.index()] = (byte) (least + 1);
        }
        return known[from.index()] - 1;
    }

    boolean include(Area area) {
        return steps(area) == 0;
    }
}

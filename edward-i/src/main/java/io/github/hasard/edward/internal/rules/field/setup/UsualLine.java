package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.movement.Movement;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures.Trait;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Land;
import java.util.function.ToDoubleFunction;

/** A line of battle for a player who does not care to draw his own. The commands take turns to a wing. */
public final class UsualLine {
    private UsualLine() {}

    /** How badly each square suits a unit: it belongs near its own column, well forward, with a clear way ahead. */
    public static ToDoubleFunction<Square> misfit(Field field, Body body) {
        double column = (field.columns() + 1) / 2.0 + offset(field, body);
        Land land = field.land();
        return square -> {
            int at = Grid.at(square);
            boolean blocked = land.is(Grid.front(at, Facing.forward(body.side())), Trait.ROUGH)
                    && Movement.mindsRough(field, body);
            return (land.is(at, Trait.TREACHEROUS) ? 3 : 0)
                    + Math.abs(square.column() - column)
                    - 1.5 * field.depth(body.side(), at)
                    + (blocked ? 1 : 0);
        };
    }

    /** How far east of the middle a unit belongs: foot innermost, then archers, horse and skirmishers. */
    private static double offset(Field field, Body body) {
        int wing = body.general().command() % 2;
        int inner = 0;
        for (Body other : field.bodies().of(body.side())) {
            boolean before = rank(other) < rank(body) || (rank(other) == rank(body) && other.index() < body.index());
            inner += before && other.general().command() % 2 == wing && Entries.due(field, other) == 0 ? 1 : 0;
        }
        return (wing == 0 ? 1 : -1) * (0.5 + inner);
    }

    private static int rank(Body body) {
        if (body.type().isSkirmisher() || body.type().isMounted()) {
            return body.type().isSkirmisher() ? 3 : 2;
        }
        return body.type().missile().archers() ? 1 : 0;
    }
}

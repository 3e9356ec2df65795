package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** When and where a unit may come on. */
public final class Entries {
    private Entries() {}

    /** The turn from which a unit comes on: 0 for deployment, or {@code General.NOT_YET}. */
    public static int due(Field field, Body body) {
        Option<Arrival> arrival = body.mustered().arrival();
        return Math.max(
                field.generalOf(body).due(),
                arrival.isEmpty() ? 0 : arrival.get().turn());
    }

    public static Entry entry(Body body) {
        return body.mustered().arrival().map(Arrival::entry).getOrElse(Entry.BASELINE);
    }

    /** The free squares of a unit's entry. */
    static Seq<FieldMove.Deploy> squares(Field field, Body body) {
        Side side = body.side();
        Entry entry = entry(body);
        boolean midTable = field.turn() == 0 && field.generalOf(body).command().deployment() == Deployment.MID_TABLE;
        int least = midTable ? field.rows() / 2 : 1;
        int most = midTable
                ? least
                : field.turn() == 0
                        ? field.get(Figure.DEPLOYMENT_ROWS)
                        : entry == Entry.BASELINE ? 1 : field.rows() - 1;
        var moves = new ArrayList<FieldMove.Deploy>(2 * field.columns());
        for (int depth = least; depth <= most; depth++) {
            for (int column = 1; column <= field.columns(); column++) {
                int at = Grid.at(column, field.row(side, depth));
                if (field.bodies().isEmpty(at)
                        && !field.bodies().touchesEnemyOf(side, at)
                        && (field.turn() == 0 || admits(field, body, entry, at))) {
                    moves.add(new FieldMove.Deploy(body.id(), Grid.square(at)));
                }
            }
        }
        return Array.ofAll(moves);
    }

    private static boolean admits(Field field, Body body, Entry entry, int at) {
        Option<EntryPoint> point = field.host(body.side()).entry();
        int depth = field.depth(body.side(), at);
        if (entry == Entry.SECRET && point.isDefined()) {
            return isOn(field, body.side(), point.get(), at);
        }
        if (entry != Entry.BASELINE) {
            return depth == 1 || (isFlank(field, at) && depth <= field.rows() / 2);
        }
        int marker = field.generalOf(body).marker();
        return marker == Grid.NOWHERE || Grid.distance(marker, at) <= field.get(Figure.MARKER_DISTANCE);
    }

    /** Whether a square is on a stretch of the edge, as a side sees the field. */
    public static boolean isOn(Field field, Side side, EntryPoint point, int at) {
        int depth = field.depth(side, at);
        int columns = field.columns();
        int fromLeft = side == Side.EDWARD ? Grid.column(at) : columns + 1 - Grid.column(at);
        boolean ownHalf = depth <= field.rows() / 2;
        boolean farHalf = !ownHalf && depth < field.rows();
        return switch (point) {
            case BASELINE_LEFT, BASELINE_CENTRE, BASELINE_RIGHT ->
                depth == 1 && 3 * (fromLeft - 1) / columns == point.ordinal();
            case LEFT_FLANK_OWN_HALF -> fromLeft == 1 && ownHalf;
            case LEFT_FLANK_ENGLISH_HALF -> fromLeft == 1 && farHalf;
            case RIGHT_FLANK_OWN_HALF -> fromLeft == columns && ownHalf;
            case RIGHT_FLANK_ENGLISH_HALF -> fromLeft == columns && farHalf;
        };
    }

    static boolean isFlank(Field field, int at) {
        return Grid.column(at) == 1 || Grid.column(at) == field.columns();
    }
}

package io.github.hasard.edward.internal.rules.field.movement;

import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.internal.world.field.Bodies;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Land;
import java.util.Arrays;

/** The squares that a unit can enter this turn, each by its cheapest path, with rough ground avoided on ties. */
public final class Reach {
    private static final byte BARRED = -1;

    private final Bodies bodies;
    private final int origin;

    /** For each square reached: 1, plus twice the cost, plus 1 if the path is rough. */
    private final byte[] paths;

    private final short[] squares;
    private int count;

    private Reach(Field field, Body body, boolean charging) {
        int speed = speed(field, body, charging);
        bodies = field.bodies();
        origin = body.at();
        paths = new byte[Grid.size(field.rows())];
        squares = new short[2 * speed * (speed + 1) + 1];
        paths[origin] = 1;
        squares[count++] = (short) origin;
        // What a step costs depends only on the square entered, so a square is first met at its least cost.
        for (int spent = 0; spent < speed; spent++) {
            for (int i = 0; i < count; i++) {
                int from = squares[i];
                if (cost(from) == spent && !(charging && spent > 0 && bodies.touchesEnemyOf(body.side(), from))) {
                    spread(field.land(), body.side(), from, speed, charging);
                }
            }
        }
    }

    /** For a move, which keeps clear of the enemy. */
    public static Reach of(Field field, Body body) {
        return new Reach(field, body, false);
    }

    /** For a charge, which stops at the first square beside an enemy. */
    public static Reach charging(Field field, Body body) {
        return new Reach(field, body, true);
    }

    /** What a unit may spend this turn: 0 if a card has halted it, and otherwise at least 1. */
    public static int speed(Field field, Body body, boolean charging) {
        Command command = field.generalOf(body).command();
        if (field.turn() <= command.haltedTurns()) {
            return 0;
        }
        int speed = body.type().speed()
                + (charging ? field.get(Figure.CHARGE_SPEED) : 0)
                - (body.type().isMounted() && field.weather() == Weather.MUD ? field.get(Figure.MUD_SPEED) : 0);
        return Math.max(1, field.turn() <= command.halfRateTurns() ? speed / 2 : speed);
    }

    private void spread(Land land, Side side, int from, int speed, boolean charging) {
        int spent = cost(from);
        for (int way = 0; way < 4; way++) {
            int to = Grid.neighbour(from, way);
            if (paths[to] == BARRED || !land.has(to)) {
                continue;
            }
            // The first square is always affordable.
            int cost = spent == 0 ? Math.min(speed, land.cost(to)) : spent + land.cost(to);
            if (cost > speed) {
                continue;
            }
            int path = 1 + 2 * cost + (isRough(from) || land.is(to, FieldFigures.Trait.ROUGH) ? 1 : 0);
            if (paths[to] != 0) {
                paths[to] = (byte) Math.min(paths[to], path);
            } else if (bodies.holdsEnemyOf(side, to) || (!charging && bodies.touchesEnemyOf(side, to))) {
                paths[to] = BARRED;
            } else {
                paths[to] = (byte) path;
                squares[count++] = (short) to;
            }
        }
    }

    /** How many squares it can enter, its own and those of friends included. */
    public int count() {
        return count;
    }

    public int square(int index) {
        return squares[index];
    }

    /** The squares where it can stop, its own included, row by row from the south-west. */
    public int[] stops() {
        int[] stops = new int[count];
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (canStopAt(squares[i])) {
                stops[found++] = squares[i];
            }
        }
        Arrays.sort(stops, 0, found);
        return Arrays.copyOf(stops, found);
    }

    public boolean canStopAt(int at) {
        return paths[at] > 0 && (at == origin || bodies.isEmpty(at));
    }

    public int cost(int at) {
        return (paths[at] - 1) >> 1;
    }

    public boolean isRough(int at) {
        return ((paths[at] - 1) & 1) != 0;
    }

    /** The square where it can stop that is nearest another: then the cheapest, then by column and row. */
    public int nearest(int goal) {
        int best = origin;
        for (int i = 1; i < count; i++) {
            int at = squares[i];
            int nearer = Grid.distance(best, goal) - Grid.distance(at, goal);
            if (canStopAt(at) && (nearer > 0 || (nearer == 0 && isBefore(at, best)))) {
                best = at;
            }
        }
        return best;
    }

    /** The cheapest square beside an enemy, his front on a tie; {@link Grid#NOWHERE} if there is none. */
    public int beside(Body target) {
        int best = Grid.NOWHERE;
        for (int way = 0; way < 4; way++) {
            int at = Grid.neighbour(target.at(), way);
            if (canStopAt(at) && (best == Grid.NOWHERE || isBefore(at, best))) {
                best = at;
            }
        }
        return best != Grid.NOWHERE && canStopAt(target.front()) && cost(target.front()) == cost(best)
                ? target.front()
                : best;
    }

    private boolean isBefore(int at, int other) {
        if (paths[at] != paths[other]) {
            return paths[at] < paths[other];
        }
        return Grid.column(at) == Grid.column(other) ? at < other : Grid.column(at) < Grid.column(other);
    }
}

package io.github.hasard.edward.internal.rules.field.turn;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.internal.rules.field.setup.Arrivals;
import io.github.hasard.edward.internal.rules.field.setup.Laying;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Transition;

/** Setting up: the ground, then the armies, the opponent first in each. */
public record Opening() implements Step<Field> {
    /** The battle in hand, from an empty field. Its event must have been applied. */
    public static Transition<Position<Field>> begin(FieldFigures figures, World world) {
        return Position.start(Field.of(figures, world), Agenda.of(new Opening()));
    }

    /**
     * More steps than a battle of so many units can take. In a turn a unit arrives, is picked, is ordered, shoots and
     * strikes. It tests twice at most for each of those, and for each unit that arrives or leaves.
     */
    public static int stepLimit(FieldFigures figures, int units) {
        long limit = 200 + figures.get(Figure.TURNS) * (100 + 10L * units) + 4L * units * units;
        return (int) Math.min(Integer.MAX_VALUE, limit);
    }

    @Override
    public Field run(Field field, Flow<Field> flow) {
        features(field, Terrain.Timing.BEFORE_TERRAIN, flow);
        for (Ground ground :
                field.figures().scenery().get(field.battle().region()).get()) {
            flow.then(new Laying.Scenery(Side.OPPONENT, ground));
            flow.then(new Laying.Scenery(Side.EDWARD, ground));
        }
        features(field, Terrain.Timing.AFTER_TERRAIN, flow);
        flow.then(new Deploying());
        return field;
    }

    private record Deploying() implements Step<Field> {
        @Override
        public Field run(Field field, Flow<Field> flow) {
            flow.then(new Arrivals(Side.OPPONENT));
            flow.then(new Arrivals(Side.EDWARD));
            features(field, Terrain.Timing.AFTER_DEPLOYMENT, flow);
            flow.then(new NextTurn());
            return field.in(Phase.DEPLOYMENT);
        }
    }

    private static void features(Field field, Terrain.Timing timing, Flow<Field> flow) {
        for (Terrain terrain : field.battle().terrain()) {
            if (terrain.timing() == timing) {
                flow.then(new Laying.Feature(terrain));
            }
        }
    }
}

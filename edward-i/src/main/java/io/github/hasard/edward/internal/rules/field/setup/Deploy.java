package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.morale.MoraleTest;
import io.github.hasard.edward.internal.rules.field.morale.Routs;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldWords;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.ToDoubleFunction;

/** A unit comes on, facing inward; with no room it waits. One that comes from a flank shakes the enemies near it. */
public record Deploy(int unit) implements Decide<Field, FieldMove> {
    public static final Declaration<UnitId> DECISION =
            Declaration.of("deploy", UnitId.class).field("unit", unit -> unit, FieldWords.UNIT);

    @Override
    public Seat seat(Field field) {
        return field.body(unit).side().seat();
    }

    @Override
    public String prompt(Field field) {
        return (field.turn() == 0 ? "Deploy " : "Bring on ") + field.body(unit).id();
    }

    @Override
    public Description question(Field field) {
        return DECISION.describe(field.body(unit).id());
    }

    @Override
    public Seq<FieldMove> moves(Field field) {
        Body body = field.body(unit);
        Seq<FieldMove> squares = body.isWaiting() ? Seq.narrow(Entries.squares(field, body)) : Array.empty();
        return field.turn() == 0 && squares.size() > 1 ? squares.append(new FieldMove.LineUp()) : squares;
    }

    @Override
    public Field decided(Field before, FieldMove move, Flow<Field> flow) {
        if (move instanceof FieldMove.Deploy one) {
            return place(before, one, flow);
        }
        Field field = before;
        for (Body body : before.bodies()
                .of(before.body(unit).side())
                .filter(each -> each.isWaiting() && Entries.due(before, each) == 0)) {
            ToDoubleFunction<Square> misfit = UsualLine.misfit(field, body);
            for (FieldMove.Deploy best :
                    Entries.squares(field, body).minBy(each -> misfit.applyAsDouble(each.square()))) {
                field = place(field, best, flow);
            }
        }
        return field;
    }

    private static Field place(Field field, FieldMove.Deploy move, Flow<Field> flow) {
        Body body = field.bodies().get(move.unit());
        int at = Grid.at(move.square());
        boolean ambush = field.turn() > 0 && field.depth(body.side(), at) > 1;
        Facing facing = !ambush ? Facing.forward(body.side()) : Grid.column(at) == 1 ? Facing.EAST : Facing.WEST;
        boolean weary = isWeary(field.generalOf(body));
        flow.emit(new FieldEvent.Deployed(body.id(), move.square(), facing, field.turn(), weary));
        if (ambush) {
            field.bodies()
                    .of(body.side().enemy())
                    .filter(enemy ->
                            enemy.isOnField() && Grid.distance(enemy.at(), at) <= field.get(Figure.AMBUSH_DISTANCE))
                    .forEach(enemy -> flow.then(MoraleTest.of(enemy, FightEvent.Tested.Cause.AMBUSH)));
            flow.then(new Routs());
        }
        return field.with(body.placed(at, facing).marked(weary ? Body.WEARY : 0));
    }

    /** A command tires if it is slowed, or is late and misses the first turn. Reserves are fresh. */
    public static boolean isWeary(General general) {
        Command command = general.command();
        return command.halfRateTurns() > 0 || (general.due() > 1 && command.deployment() != Deployment.RESERVE);
    }
}

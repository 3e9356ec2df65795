package io.github.hasard.unpourtous.internal.rules.victory;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.LinkedHashMap;
import io.vavr.control.Option;

/** How a game between the two sides ends. */
public final class Victory {

    private Victory() {}

    public static Result result(String ending, Option<Side> winner, int first, int second, String summary) {
        return new Result(
                ending,
                winner.map(side -> side.seat().side()).toArray(),
                LinkedHashMap.of(
                        Side.FIRST.seat().side(), first, Side.SECOND.seat().side(), second),
                summary);
    }

    /** Ends a skirmish. Each side scores its enemy's losses. */
    public static Battlefield end(
            Battlefield field, String ending, Option<Side> winner, String summary, Flow<World> flow) {
        Result result = result(ending, winner, field.losses(Side.SECOND), field.losses(Side.FIRST), summary);
        flow.emit(new TurnEvent.Ended(result));
        flow.end(result);
        return field;
    }

    /** Ends a skirmish against one side, whose fate follows its name in the summary. */
    public static Battlefield lose(Battlefield field, Side side, String ending, String fate, Flow<World> flow) {
        String summary = "Victory for " + field.warband(side.enemy()) + " on turn " + field.turn() + ": " + fate + ".";
        return end(field, ending, Option.some(side.enemy()), summary, flow);
    }
}

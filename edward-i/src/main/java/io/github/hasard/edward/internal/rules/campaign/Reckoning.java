package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Result;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;

/** The end of a season: ruin, the final count of victories, or another season. */
public record Reckoning(Step<World> nextSeason) implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        Figures.Victory victory = world.figures().victory();
        Realm realm = world.realm();
        if (realm.base() < victory.ruinBelow()) {
            flow.end(result(world, "ruin", Side.OPPONENT, "Edward is ruined, his base down to " + realm.base()));
        } else if (realm.season() < victory.seasons()) {
            flow.then(nextSeason);
        } else if (victory.wins(realm) >= victory.victoryOn()) {
            flow.end(result(world, "victory", Side.EDWARD, "Edward secures his realm"));
        } else {
            flow.end(result(world, "defeat", Side.OPPONENT, "Edward fails to secure his realm"));
        }
        return world;
    }

    @Override
    public String describe() {
        return "too small a base is ruin, and after the last season Edward's victories decide the campaign";
    }

    /** A full count of victories ends the campaign at once. */
    static void checkTriumph(World world, Flow<World> flow) {
        Figures.Victory victory = world.figures().victory();
        if (victory.wins(world.realm()) == victory.triumphOn()) {
            flow.end(result(world, "triumph", Side.EDWARD, "Edward triumphs"));
        }
    }

    private static Result result(World world, String ending, Side winner, String headline) {
        Figures.Victory victory = world.figures().victory();
        int wins = victory.wins(world.realm());
        return new Result(
                ending,
                List.of(winner.seat().side()),
                LinkedHashMap.of(
                        Side.EDWARD.seat().side(), wins, Side.OPPONENT.seat().side(), victory.triumphOn() - wins),
                headline + ", with " + wins + " of " + victory.triumphOn() + " victories after "
                        + Prose.count(world.realm().battles(), "battle") + " in "
                        + Prose.count(world.realm().season(), "season") + ".");
    }
}

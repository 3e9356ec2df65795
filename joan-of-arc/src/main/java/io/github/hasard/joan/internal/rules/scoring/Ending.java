package io.github.hasard.joan.internal.rules.scoring;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Result;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.RoundEvent.Scored;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * The game ends, and Scheme Points are counted.
 *
 * @param winner the side that wins outright; otherwise points decide, and a tie has no winner
 */
public record Ending(String how, Option<Side> winner) implements Effect<World> {

    private static final Array<Side> SIDES = Array.of(Side.FRENCH, Side.ENGLISH);

    public static Ending lastRound(World world) {
        return new Ending(Objective.LAST_ROUND, world.rulebook().winnerAtLast());
    }

    @Override
    public World run(World world, Flow<World> flow) {
        World over = world.with(world.clock().ended(how)).withActors(List.empty());
        int french = 0;
        int english = 0;
        for (Objective objective : world.scenario().objectives()) {
            for (Side side : SIDES) {
                int points = objective.points(over, side, how);
                french += side == Side.FRENCH ? points : 0;
                english += side == Side.ENGLISH ? points : 0;
                if (points > 0) {
                    flow.emit(new Scored(side, objective.name(), points, Option.some(objective.goal())));
                }
            }
        }

        Option<Side> won = winner.orElse(Option.when(french != english, french > english ? Side.FRENCH : Side.ENGLISH));
        String summary = won.map(side -> "The " + side.adjective() + " win").getOrElse("Neither side wins")
                + " " + Words.ending(how)
                + (world.scenario().objectives().isEmpty() ? "." : ": French " + french + ", English " + english + ".");
        flow.end(new Result(
                how, won.map(Names::of).toList(), LinkedHashMap.of("french", french, "english", english), summary));
        return over;
    }

    @Override
    public String describe() {
        return "the battle ends " + Words.ending(how)
                + winner.map(side -> ", and the " + side.adjective() + " win").getOrElse("");
    }
}

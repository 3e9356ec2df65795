package io.github.hasard.unpourtous.internal.rules.morale;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Side;

/** A side that has lost enough men tests at the start of each turn, and loses the game if it fails. */
public record Rout(Side side) implements Rule {
    /** Whether a side's losses have reached a percentage that the rules name. */
    public static boolean hasLost(Battlefield field, Side side, Figure percent) {
        return 100L * field.losses(side) >= (long) field.figure(percent) * field.strength(side);
    }

    /** The test of a side's leader, or else of its best man left. With nobody awake to take it, the side is routed. */
    public static Step<World> test(Battlefield field, Side side) {
        return field.leader(side)
                .filter(Fighter::isAwake)
                .orElse(() -> field.inPlay(side).filter(Fighter::isAwake).maxBy(Fighter::pluck))
                .map(Rout::testOn)
                .getOrElse(() -> new Flight(side, "the enemy is routed, with nobody awake to rally it"));
    }

    public static Step<World> testOn(Fighter tester) {
        return new PluckTest(
                tester.id(), Trial.ROUT, Topic.NONE, Check.NOTHING, new Flight(tester.side(), "the enemy is routed"));
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        if (hasLost(field, side, Figure.ROUT_PERCENT)) {
            flow.then(test(field, side));
        }
        return field;
    }

    private record Flight(Side side, String fate) implements FieldEffect {
        @Override
        public String describe() {
            return "the " + Names.of(side) + " side is routed";
        }

        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            return Victory.lose(field, side, "rout", fate, flow);
        }
    }
}

package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.control.Option;

/** A step that can say what is half done while play waits at it. */
public interface Progress {
    Underway underway(World world);

    /** The stage of the battle in hand, with what the condition being applied has picked out. */
    static HalfDone in(World world, Underway.Stage stage) {
        Focus focus = world.focus();
        return HalfDone.of(stage, world.inHand().region())
                .withCondition(Option.when(focus.condition() > 0, focus.condition()))
                .withPicked(focus.command()
                        .map(index -> Forms.commandId(Side.EDWARD, index))
                        .toArray()
                        .appendAll(focus.newcomers().map(Side.OPPONENT::label)));
    }
}

package io.github.hasard.edward.internal.world;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What the condition being applied has picked out so far, for its later parts to act on.
 *
 * @param command the index of one of Edward's commands
 * @param newcomers the numbers of units that have just joined the opponent
 */
public record Focus(Option<Integer> command, Seq<Integer> newcomers) {
    public static final Focus NONE = new Focus(Option.none(), List.empty());

    public Focus onCommand(int index) {
        return new Focus(Option.some(index), newcomers);
    }

    public Focus andNewcomer(int unit) {
        return new Focus(command, newcomers.append(unit));
    }
}

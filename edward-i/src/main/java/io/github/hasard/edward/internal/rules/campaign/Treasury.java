package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.game.Refusal;
import io.vavr.control.Option;

/** Paying from the treasury and the base. */
final class Treasury {
    private Treasury() {}

    static World spend(World world, int points) {
        return world.with(world.realm().withTreasury(world.realm().treasury() - points));
    }

    static World cutBase(World world, int points) {
        return world.with(world.realm().withBase(Math.max(0, world.realm().base() - points)));
    }

    static Option<Refusal> tooDear(World world, int points) {
        int treasury = world.realm().treasury();
        return Option.when(
                points > treasury, () -> new Refusal("too-dear", "The treasury holds only " + treasury + " points."));
    }

    /** The number in a move's text, if the words before it are these. */
    static Option<Integer> after(String words, String text) {
        int space = text.lastIndexOf(' ');
        String number = text.substring(space + 1);
        return Option.when(
                space > 0 && number.matches("[0-9]{1,9}") && Names.same(words, text.substring(0, space)),
                () -> Integer.parseInt(number));
    }
}

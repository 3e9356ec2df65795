package io.github.hasard.joan;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.scenario.chinon.Mask;
import io.github.hasard.joan.scenario.chinon.Masks;
import io.github.hasard.joan.scenario.liberation.Bribery;
import io.github.hasard.joan.scenario.liberation.Cells;
import io.github.hasard.joan.scenario.liberation.Prison;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** What each seat cannot know at Chinon and the Liberation, stated from the rules and not from the views. */
final class Secrets {

    private Secrets() {}

    static World disguise(World world, Seat seat, RandomGenerator random) {
        World next = world.hasNote(Masks.class) ? masks(world, seat, random) : world;
        if (world.hasNote(Cells.class) && Side.of(seat) == Side.FRENCH) {
            Cells cells = world.note(Cells.class);
            Seq<Integer> down = cells.faceDown().map(Prison.of(world).sites()::indexOf);
            next = down.isEmpty()
                    ? next
                    : next.with(new Cells(
                            swapped(cells.faces(), any(down, random), any(down, random)),
                            cells.laid(),
                            cells.faceDown()));
        }
        if (world.hasNote(Bribery.Fist.class)) {
            for (Seat bidder : world.note(Bribery.Fist.class).bidder().filter(it -> !it.equals(seat))) {
                next = next.with(new Bribery.Fist(
                        Option.some(bidder), random.nextInt(world.stock(bidder, Resource.SCHEME) + 1)));
            }
        }
        return next;
    }

    /** Two tokens trade places, if the seat has seen neither and could not tell from who laid or looked at them. */
    private static World masks(World world, Seat seat, RandomGenerator random) {
        Masks masks = world.note(Masks.class);
        Array<Mask> tokens = masks.tokens();
        Seq<Integer> unseen = Array.range(0, tokens.size()).filter(i -> {
            Mask mask = tokens.get(i);
            return !mask.faceUp()
                    && (mask.lookers() & 1 << seat.index()) == 0
                    && !(mask.isAgent() && mask.layer() == seat.index());
        });
        if (unseen.isEmpty()) {
            return world;
        }
        int i = any(unseen, random);
        int j = any(unseen, random);
        Mask one = tokens.get(i);
        Mask other = tokens.get(j);
        boolean kingSeen = (one.face().equals(Mask.KING) && other.lookers() != 0)
                || (other.face().equals(Mask.KING) && one.lookers() != 0);
        if (kingSeen || (Side.of(seat) == Side.ENGLISH && one.layer() != other.layer())) {
            return world;
        }
        return world.with(new Masks(
                tokens.update(i, new Mask(other.face(), other.layer(), one.lookers(), false))
                        .update(j, new Mask(one.face(), one.layer(), other.lookers(), false)),
                masks.laid()));
    }

    private static int any(Seq<Integer> among, RandomGenerator random) {
        return among.get(random.nextInt(among.size()));
    }

    private static <T> Array<T> swapped(Array<T> all, int i, int j) {
        return all.update(i, all.get(j)).update(j, all.get(i));
    }
}

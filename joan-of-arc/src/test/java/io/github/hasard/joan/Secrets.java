package io.github.hasard.joan;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.liberation.Bribery;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** What each seat cannot know at Chinon and the Liberation, stated from the rules and not from the views. */
final class Secrets {

    private Secrets() {}

    static World disguise(World world, Seat seat, RandomGenerator random) {
        World next = world.hasNote(CourtTokens.class) ? masks(world, seat, random) : world;
        if (world.hasNote(SiteTokens.class) && Side.of(seat) != Side.ENGLISH) {
            SiteTokens cells = world.note(SiteTokens.class);
            Seq<Integer> down = cells.faceDown().map(Prison.of(world).sites()::indexOf);
            next = down.isEmpty()
                    ? next
                    : next.with(new SiteTokens(
                            swapped(cells.faces(), any(down, random), any(down, random)),
                            cells.laid(),
                            cells.faceDown()));
        }
        if (world.hasNote(Bribery.SealedBid.class)) {
            for (Seat bidder : world.note(Bribery.SealedBid.class).bidder().filter(it -> !it.equals(seat))) {
                next = next.with(new Bribery.SealedBid(
                        Option.some(bidder), random.nextInt(world.stock(bidder, Resource.SCHEME) + 1)));
            }
        }
        return next;
    }

    /** Two tokens trade places, if the seat has seen neither and could not tell from who laid or looked at them. */
    private static World masks(World world, Seat seat, RandomGenerator random) {
        CourtTokens masks = world.note(CourtTokens.class);
        Array<CourtToken> tokens = masks.tokens();
        Seq<Integer> unseen = Array.range(0, tokens.size()).filter(i -> {
            CourtToken mask = tokens.get(i);
            return !mask.faceUp()
                    && (seat.watches()
                            || ((mask.lookers() & 1 << seat.index()) == 0
                                    && !(mask.isAgent() && mask.layer() == seat.index())));
        });
        if (unseen.isEmpty()) {
            return world;
        }
        int i = any(unseen, random);
        int j = any(unseen, random);
        CourtToken one = tokens.get(i);
        CourtToken other = tokens.get(j);
        boolean kingSeen = (one.face().equals(CourtToken.KING) && other.lookers() != 0)
                || (other.face().equals(CourtToken.KING) && one.lookers() != 0);
        if (kingSeen || (Side.of(seat) == Side.ENGLISH && one.layer() != other.layer())) {
            return world;
        }
        return world.with(new CourtTokens(
                tokens.update(i, new CourtToken(other.face(), other.layer(), one.lookers(), false))
                        .update(j, new CourtToken(one.face(), one.layer(), other.lookers(), false)),
                masks.laid()));
    }

    private static int any(Seq<Integer> among, RandomGenerator random) {
        return among.get(random.nextInt(among.size()));
    }

    private static <T> Array<T> swapped(Array<T> all, int i, int j) {
        return all.update(i, all.get(j)).update(j, all.get(i));
    }
}

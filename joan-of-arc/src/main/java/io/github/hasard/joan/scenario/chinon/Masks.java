package io.github.hasard.joan.scenario.chinon;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Secret;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The Protagonists' tokens, in the order of {@link Court#protagonists()}.
 *
 * @param laid how many of {@link Court#lays()} have been made. When they all have, the King's token is among them.
 */
public record Masks(Array<Mask> tokens, int laid) implements Secret {

    public Mask of(World world, UnitId protagonist) {
        return tokens.get(Court.of(world).protagonists().indexOf(protagonist));
    }

    Masks with(World world, UnitId protagonist, Mask mask) {
        return new Masks(tokens.update(Court.of(world).protagonists().indexOf(protagonist), mask), laid);
    }

    /**
     * A seat knows the faces that are up, its own agents, and those that it has looked at. An English player also
     * knows which tokens they laid, and the second saw which cards the first had covered.
     */
    @Override
    public Masks knownTo(Seat seat, World world) {
        Array<Court.Laying> lays = Court.of(world).lays();
        boolean hasBegun = lays.indexWhere(lay -> lay.seat().equals(seat)) <= laid
                && lays.exists(lay -> lay.seat().equals(seat));
        return new Masks(
                tokens.map(mask -> {
                    boolean knowsLayer =
                            (hasBegun && mask.layer() <= seat.index()) || (mask.faceUp() && mask.isAgent());
                    return mask.showing(
                            mask.isSeenBy(seat) ? mask.face() : Mask.UNKNOWN, knowsLayer ? mask.layer() : -1);
                }),
                laid);
    }

    /**
     * Whether a seat, to which these tokens are {@link #knownTo}, can tell that one is no agent's: it has seen the face,
     * or laid the token blind, or knows where every agent is.
     */
    boolean rulesOutAnAgent(World world, Seat seat, Mask token) {
        if (!token.face().equals(Mask.UNKNOWN)) {
            return !token.isAgent();
        }
        return token.layer() == seat.index()
                || tokens.count(Mask::isAgent)
                        == Court.of(world).lays().count(lay -> !lay.face().equals(Mask.NEUTRAL));
    }

    @Override
    public Masks imagined(Seat seat, World world, RandomGenerator random) {
        Array<Court.Laying> lays = Court.of(world).lays();
        boolean kingToPlace =
                laid == lays.size() && !tokens.exists(mask -> mask.face().equals(Mask.KING));
        while (true) {
            Array<Mask> dealt = deal(seat, lays.take(laid), random);
            if (!kingToPlace) {
                return new Masks(dealt, laid);
            }
            Array<Integer> thrones = Array.range(0, tokens.size())
                    .filter(i -> tokens.get(i).mayBeKing() && !dealt.get(i).isAgent());
            if (!thrones.isEmpty()) {
                int king = thrones.get(random.nextInt(thrones.size()));
                return new Masks(dealt.update(king, mask -> mask.showing(Mask.KING, mask.layer())), laid);
            }
        }
    }

    /** Matches the lays made so far to the tokens at random, those about which most is known first. */
    private Array<Mask> deal(Seat seat, Array<Court.Laying> lays, RandomGenerator random) {
        ArrayList<Mask> pool = new ArrayList<>();
        lays.forEach(lay -> pool.add(Mask.UNLAID.showing(lay.face(), lay.seat().index())));
        while (pool.size() < tokens.size()) {
            pool.add(Mask.UNLAID);
        }
        for (int i = pool.size() - 1; i > 0; i--) {
            Collections.swap(pool, i, random.nextInt(i + 1));
        }
        Mask[] dealt = new Mask[tokens.size()];
        for (int vagueness = 0; vagueness < 4; vagueness++) {
            for (int i = 0; i < dealt.length; i++) {
                Mask known = tokens.get(i);
                // A token that the seat laid and cannot name is not its agent.
                boolean faceKnown = !known.face().equals(Mask.UNKNOWN) || known.layer() == seat.index();
                if (vagueness == (faceKnown ? 0 : 2) + (known.layer() >= 0 ? 0 : 1)) {
                    Mask drawn = draw(pool, known, faceKnown);
                    dealt[i] = known.showing(known.face().equals(Mask.KING) ? Mask.KING : drawn.face(), drawn.layer());
                }
            }
        }
        return Array.of(dealt);
    }

    private static Mask draw(ArrayList<Mask> pool, Mask known, boolean faceKnown) {
        String face = known.isAgent() ? known.face() : Mask.NEUTRAL;
        int index = 0;
        while ((faceKnown && !pool.get(index).face().equals(face))
                || (known.layer() >= 0 && pool.get(index).layer() != known.layer())) {
            index++;
        }
        return pool.remove(index);
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        for (int i = 0; i < tokens.size(); i++) {
            Mask mask = tokens.get(i);
            Piece piece = world.piece(Court.of(world).protagonists().get(i));
            String label = mask.face().equals(Mask.UNKNOWN) && mask.lookers() != 0 ? "not-king" : mask.face();
            out.accept(
                    new Marker(mask.faceUp() ? "face-up" : "face-down", piece.area(), Option.some(piece.id()), label));
            if (mask.layer() >= 0 && !mask.faceUp() && world.scenario().seats().size() > 2) {
                out.accept(new Marker(
                        "laid-by",
                        Option.none(),
                        Option.some(piece.id()),
                        world.scenario().seats().get(mask.layer()).name()));
            }
        }
    }
}

package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Secret;
import io.github.hasard.joan.internal.world.World;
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
public record CourtTokens(Array<CourtToken> tokens, int laid) implements Secret {

    public CourtToken of(World world, UnitId protagonist) {
        return tokens.get(Court.of(world).protagonists().indexOf(protagonist));
    }

    CourtTokens with(World world, UnitId protagonist, CourtToken mask) {
        return new CourtTokens(tokens.update(Court.of(world).protagonists().indexOf(protagonist), mask), laid);
    }

    /**
     * A seat knows the faces that are up, its own agents, and those that it has looked at. An English player also
     * knows which tokens they laid, and the second saw which cards the first had covered.
     */
    @Override
    public CourtTokens knownTo(Seat seat, World world) {
        Array<Court.Laying> lays = Court.of(world).lays();
        int first = 0;
        while (first < lays.length() && lays.get(first).seat().index() != seat.index()) {
            first++;
        }
        boolean hasBegun = first <= laid && first < lays.length();
        return new CourtTokens(
                tokens.map(mask -> {
                    boolean knowsLayer =
                            (hasBegun && mask.layer() <= seat.index()) || (mask.faceUp() && mask.isAgent());
                    return mask.showing(
                            mask.isSeenBy(seat) ? mask.face() : CourtToken.UNKNOWN, knowsLayer ? mask.layer() : -1);
                }),
                laid);
    }

    /**
     * Whether a seat, to which these tokens are {@link #knownTo}, can tell that one is no agent's: it has seen the face,
     * or laid the token blind, or knows where every agent is.
     */
    boolean rulesOutAnAgent(World world, Seat seat, CourtToken token) {
        if (!token.face().equals(CourtToken.UNKNOWN)) {
            return !token.isAgent();
        }
        return token.wasLaidBy(seat)
                || tokens.count(CourtToken::isAgent)
                        == Court.of(world).lays().count(lay -> !lay.face().equals(CourtToken.NEUTRAL));
    }

    @Override
    public CourtTokens imagined(Seat seat, World world, RandomGenerator random) {
        Array<Court.Laying> lays = Court.of(world).lays();
        boolean kingToPlace =
                laid == lays.size() && !tokens.exists(mask -> mask.face().equals(CourtToken.KING));
        while (true) {
            Array<CourtToken> dealt = deal(seat, lays.take(laid), random);
            if (!kingToPlace) {
                return new CourtTokens(dealt, laid);
            }
            Array<Integer> thrones = Array.range(0, tokens.size())
                    .filter(i -> tokens.get(i).mayBeKing() && !dealt.get(i).isAgent());
            if (!thrones.isEmpty()) {
                int king = thrones.get(random.nextInt(thrones.size()));
                return new CourtTokens(dealt.update(king, mask -> mask.showing(CourtToken.KING, mask.layer())), laid);
            }
        }
    }

    /** Matches the lays made so far to the tokens at random, those about which most is known first. */
    private Array<CourtToken> deal(Seat seat, Array<Court.Laying> lays, RandomGenerator random) {
        ArrayList<CourtToken> pool = new ArrayList<>();
        lays.forEach(
                lay -> pool.add(CourtToken.UNLAID.showing(lay.face(), lay.seat().index())));
        while (pool.size() < tokens.size()) {
            pool.add(CourtToken.UNLAID);
        }
        for (int i = pool.size() - 1; i > 0; i--) {
            Collections.swap(pool, i, random.nextInt(i + 1));
        }
        CourtToken[] dealt = new CourtToken[tokens.size()];
        for (int vagueness = 0; vagueness < 4; vagueness++) {
            for (int i = 0; i < dealt.length; i++) {
                CourtToken known = tokens.get(i);
                // A token that the seat laid and cannot name is not its agent.
                boolean faceKnown = !known.face().equals(CourtToken.UNKNOWN) || known.wasLaidBy(seat);
                if (vagueness == (faceKnown ? 0 : 2) + (known.layer() >= 0 ? 0 : 1)) {
                    CourtToken drawn = draw(pool, known, faceKnown);
                    dealt[i] = known.showing(
                            known.face().equals(CourtToken.KING) ? CourtToken.KING : drawn.face(), drawn.layer());
                }
            }
        }
        return Array.of(dealt);
    }

    private static CourtToken draw(ArrayList<CourtToken> pool, CourtToken known, boolean faceKnown) {
        String face = known.isAgent() ? known.face() : CourtToken.NEUTRAL;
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
            CourtToken mask = tokens.get(i);
            Piece piece = world.piece(Court.of(world).protagonists().get(i));
            String label = mask.face().equals(CourtToken.UNKNOWN) && mask.lookers() != 0 ? "not-king" : mask.face();
            out.accept(new Marker(mask.faceUp() ? "face-up" : "face-down", piece.area(), Option.some(piece.id()), label)
                    .with(new Marker.Token(
                            Option.when(!mask.face().equals(CourtToken.UNKNOWN), mask.face()), mask.lookers() != 0)));
            if (mask.layer() >= 0 && !mask.faceUp() && world.scenario().seats().size() > 2) {
                Seat layer = world.scenario().seats().get(mask.layer());
                out.accept(new Marker("laid-by", Option.none(), Option.some(piece.id()), layer.name())
                        .with(new Marker.OfSeat(layer)));
            }
        }
    }
}

package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Prose;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import java.util.function.BiFunction;

/** Gives each unit a title of its own that keeps the name on its card. */
final class Titles {

    private Titles() {}

    /** Namesakes are told apart by their sides, then by numbers and, if a title was taken even so, by their names. */
    static Array<Piece> toldApart(Array<Piece> roster) {
        Array<Piece> sided = retitled(
                roster,
                (piece, namesakes) -> namesakes.forAll(other -> other.side() == piece.side())
                        ? piece.id().title()
                        : Prose.capital(piece.side().adjective()) + " "
                                + piece.id().title());
        Array<Piece> numbered = retitled(
                sided,
                (piece, namesakes) -> piece.id().title() + " "
                        + (namesakes.sortBy(Titles::hasAnotherName).indexOf(piece) + 1));
        return retitled(
                numbered,
                (piece, namesakes) ->
                        piece.id().title() + " (" + Words.title(piece.id().name()) + ")");
    }

    /** Units that moves call by their card are numbered first, so that {@code bowmen-1} is always Bowmen 1. */
    private static boolean hasAnotherName(Piece piece) {
        return !piece.id().name().startsWith(piece.card().key());
    }

    private static Array<Piece> retitled(Array<Piece> roster, BiFunction<Piece, Array<Piece>, String> title) {
        Map<String, Array<Piece>> byTitle = roster.groupBy(piece -> piece.id().title());
        return roster.map(piece -> {
            Array<Piece> namesakes = byTitle.get(piece.id().title()).get();
            return namesakes.size() == 1 ? piece : piece.titled(title.apply(piece, namesakes));
        });
    }
}

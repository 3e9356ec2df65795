package io.github.hasard.cli.play;

import io.github.hasard.data.Names;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Finds the move that a person means by a line which is not its exact text. */
final class TypedMove {
    private static final int MOST_NAMED = 12;

    /** No move is longer, and reading a line takes time in the square of its words. */
    private static final int LONGEST = 500;

    private TypedMove() {}

    static <S, V extends View> Shorthand shorthand(Match<S, V> match) {
        return match.turn() instanceof Turn.Decision decision
                ? new Shorthand(
                        decision.moves().map(Move::text),
                        match.view(decision.seat()).scene().pieces())
                : new Shorthand(List.empty(), List.empty());
    }

    /** The text of a legal move on the right; or on the left, what to tell the player. */
    static <S, V extends View> Either<String, String> read(Match<S, V> match, String line, Refusal asTyped) {
        if (match.decision().isEmpty() || line.length() > LONGEST) {
            return Either.left(asTyped.toString());
        }
        Shorthand shorthand = shorthand(match);
        String spelled = shorthand.spelledOut(line);
        Either<Refusal, Match<S, V>> played = match.play(spelled);
        if (played.isRight()) {
            return Either.right(spelled);
        }
        // A whole move that breaks a rule is not the beginning of another.
        boolean whole = match.game().parse(match.state(), spelled).isRight();
        Seq<String> candidates = whole ? List.empty() : shorthand.candidates(line);
        if (candidates.isEmpty()) {
            return Either.left(played.getLeft().toString());
        }
        return candidates.size() == 1 ? Either.right(candidates.head()) : Either.left(ambiguous(line, candidates));
    }

    private static String ambiguous(String line, Seq<String> candidates) {
        int more = candidates.size() - MOST_NAMED;
        return Names.quote(line) + " could be any of these:"
                + candidates.take(MOST_NAMED).mkString("\n  ", "\n  ", more > 0 ? "\n  and " + more + " more" : "");
    }
}

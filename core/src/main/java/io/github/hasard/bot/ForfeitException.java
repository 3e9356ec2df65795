package io.github.hasard.bot;

/** A player throws this to forfeit its game in words of its own. Any other failure forfeits too, as a crash. */
public final class ForfeitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reason follows a colon in the result, as in {@code it took more than 100 ms over a move.} */
    public ForfeitException(String reason) {
        super(reason);
    }
}

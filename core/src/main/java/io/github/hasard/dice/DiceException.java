package io.github.hasard.dice;

/** A roll that cannot be built or worked out. The message names the cause and, for notation, the position. */
public final class DiceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    DiceException(String message) {
        super(message);
    }
}

package io.github.hasard.cli.python;

import io.github.hasard.game.Refusal;

/** An action or a move that the rules refuse. No match of the batch has changed. */
final class Illegal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String code;

    Illegal(Refusal refusal) {
        super(refusal.message());
        this.code = refusal.code();
    }

    String code() {
        return code;
    }
}

package io.github.hasard.laws;

/** A game broke a law. The message names the law, and the seed and step that show it again. */
public final class LawViolation extends AssertionError {
    private static final long serialVersionUID = 1;

    private final Law law;

    LawViolation(Law law, String message) {
        super(message);
        this.law = law;
    }

    /** The law that was broken. */
    public Law law() {
        return law;
    }
}

package io.github.hasard.data;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** An input that cannot be used. The message has a line for each problem. */
public final class DataException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Seq<Problem> problems;

    /** An exception for some problems: at least one. */
    public DataException(Seq<Problem> problems) {
        super(problems.mkString("\n"));
        this.problems = problems;
    }

    /** An exception for one {@link Problem}. */
    public DataException(String place, String path, String cause) {
        this(List.of(new Problem(place, path, cause)));
    }

    /** Every problem found, never empty. */
    public Seq<Problem> problems() {
        return problems;
    }
}

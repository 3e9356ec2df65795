package io.github.hasard.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.vavr.collection.Array;
import java.util.LinkedHashSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * One kind of decision, move or event, with its fields. Nothing on the wire comes from the names of classes.
 *
 * <pre>{@code
 * Declaration.of("attack", Attack.class).field("unit", Attack::unit, UNIT).field("target", Attack::target, AREA)
 * }</pre>
 *
 * @param <T> the move's or event's class; for a decision, whatever its fields are read from
 */
public final class Declaration<T> {
    private final String kind;
    private final String type;
    private final Class<T> subject;
    private final Predicate<? super T> test;
    private final Form<T> form;

    private Declaration(String kind, String type, Class<T> subject, Predicate<? super T> test, Form<T> form) {
        this.kind = kind;
        this.type = type;
        this.subject = subject;
        this.test = test;
        this.form = form;
    }

    /**
     * A kind with no fields yet.
     *
     * @param kind words in lower case, joined by hyphens
     */
    public static <T> Declaration<T> of(String kind, Class<T> subject) {
        if (!kind.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
            throw new IllegalArgumentException(
                    "A kind is words in lower case, joined by hyphens, not " + Names.quote(kind) + ".");
        }
        String type = Array.of(kind.split("-", -1)).map(Prose::capital).mkString();
        return new Declaration<>(kind, type, subject, value -> true, Form.object("", subject));
    }

    /** This kind with one more field. */
    public <F> Declaration<T> field(String key, Function<? super T, ? extends F> value, Form<? super F> as) {
        return with(whole -> whole.field(key, value, as));
    }

    /** This kind with any other change to the form of its details, such as a piece that is no field. */
    public Declaration<T> with(UnaryOperator<Form<T>> change) {
        return new Declaration<>(kind, type, subject, test, change.apply(form));
    }

    /** This kind for only some values of its class, the rest being of other kinds. */
    public Declaration<T> when(Predicate<? super T> only) {
        return new Declaration<>(kind, type, subject, only, form);
    }

    /** This kind of event under a {@link #type} that does not follow from the kind. */
    public Declaration<T> withType(String other) {
        return new Declaration<>(kind, other, subject, test, form);
    }

    /** Its stable id, unique among the game's decisions, among its moves or among its events. */
    public String kind() {
        return kind;
    }

    /** An event's {@code type} in the protocol, which two kinds may share: by default, the kind as in {@code TurnBegan}. */
    public String type() {
        return type;
    }

    /** The class that it describes. */
    public Class<T> subject() {
        return subject;
    }

    /** The form of its details. */
    public Form<T> form() {
        return form;
    }

    /** A value of this kind as data. */
    public Description describe(T value) {
        var pieces = new LinkedHashSet<String>();
        var places = new LinkedHashSet<String>();
        form.mention(value, new Form.Mentions() {
            @Override
            public void piece(String id) {
                pieces.add(id);
            }

            @Override
            public void place(String id) {
                places.add(id);
            }
        });
        return new Description(kind, Array.ofAll(pieces), Array.ofAll(places), form.write(value));
    }

    boolean covers(Object value) {
        return subject.isInstance(value) && test.test(subject.cast(value));
    }

    Description describeAny(Object value) {
        return describe(subject.cast(value));
    }

    @Override
    public String toString() {
        return kind;
    }
}

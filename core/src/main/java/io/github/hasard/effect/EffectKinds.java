package io.github.hasard.effect;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kinds of the decision, the move and the events that effects themselves give. */
final class EffectKinds {
    static final Declaration<String> PICK =
            Declaration.of("pick", String.class).field("prompt", prompt -> prompt, Form.text());

    static final Kinds ALL = Kinds.none()
            .withDecisions(PICK)
            .withMoves(Declaration.of("pick", Pick.class).field("option", Pick::text, Form.text()))
            .withEvents(
                    Declaration.of("announced", Announced.class).field("text", Announced::text, Form.text()),
                    Declaration.of("picked", Picked.class)
                            .field("seat", Picked::seat, Form.text())
                            .field("prompt", Picked::prompt, Form.text())
                            .field("option", Picked::option, Form.text()),
                    Declaration.of("rolled", Rolled.class).with(form -> form.fieldsOf(rolled -> rolled, Rolled.FORM)));

    private EffectKinds() {}
}

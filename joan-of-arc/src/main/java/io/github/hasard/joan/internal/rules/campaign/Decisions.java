package io.github.hasard.joan.internal.rules.campaign;

import static io.github.hasard.joan.internal.world.words.Forms.SIDE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.Chapter;
import io.vavr.control.Option;

/** The kinds and fields of the decisions between battles. */
public final class Decisions {

    record Asked(Chapter chapter, Reporting.Question question) {}

    static final Declaration<Chapter> SETTLE = Declaration.of("settle", Chapter.class)
            .field("chapter", Chapter::key, TEXT)
            .field("title", Chapter::title, TEXT);

    static final Declaration<Asked> REPORT = Declaration.of("report", Asked.class)
            .field("chapter", it -> it.chapter().key(), TEXT)
            .field("title", it -> it.chapter().title(), TEXT)
            .field("figure", it -> it.question().figure(), Form.constant(Reporting.Figure.class))
            .field(
                    "side",
                    it -> Option.some(it.question().side()).filter(side -> side != Side.NEUTRAL),
                    SIDE.orNull().help("Whose figure it is. A side's characters are those of its enemy."));

    public static final Kinds ALL = Kinds.none().withDecisions(SETTLE, REPORT);

    private Decisions() {}
}

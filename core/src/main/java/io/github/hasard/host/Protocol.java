package io.github.hasard.host;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Situation;
import io.github.hasard.game.Template;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Supplier;

/**
 * Writes a game's statuses and events as JSON, and gives their schema from the same declarations.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Protocol<S, V extends View> {
    /** The large keys of a status, which a caller may do without. */
    public enum Part {
        /** The text of each move. */
        MOVES,
        /** Each move as data, and what an open-ended decision accepts. */
        CHOICES,
        /** The deciding seat's view. */
        VIEW,
        /** What that seat has seen happen since its last move. */
        EVENTS
    }

    private static final int MOST_OUTCOMES_LISTED = 500;
    private static final Form<Iterable<?>> TEXTS = Form.text().list().of(texts -> texts);

    /** What a match waits for, and what is wanted of it. */
    private record At<T>(T turn, Seq<Part> wanted) {
        <F> Option<F> given(Part part, Supplier<F> value) {
            return Option.when(wanted.contains(part), value);
        }
    }

    private final Game<S, V> game;
    private final Form<Event> event;
    private final Form<Move> choice;
    private final Form<At<Situation<V>>> decision;
    private final Form<At<Turn.Chance>> chance;
    private final Form<At<Result>> over;

    private Protocol(Game<S, V> game) {
        this.game = game;
        Kinds kinds = game.kinds();
        event = Described.events(kinds);
        choice = Described.moves(kinds);
        decision = decision(Described.any());
        chance = this.<Turn.Chance>status("ChanceStatus", "chance")
                .field("what", at -> at.turn().what(), Form.text())
                .field("dice", at -> at.turn().roll(), Form.text())
                .fieldIfAny(
                        "moves",
                        at -> at.given(
                                Part.MOVES,
                                () -> at.turn()
                                        .odds()
                                        .outcomes()
                                        .take(MOST_OUTCOMES_LISTED)
                                        .map(Move::text)),
                        TEXTS);
        over = this.<Result>status("OverStatus", "over")
                .field("winners", at -> at.turn().winners(), TEXTS)
                .field(
                        "scores",
                        at -> at.turn().scores(),
                        Form.whole("the game's points").table())
                .field("ending", at -> at.turn().ending(), Form.text())
                .field("summary", at -> at.turn().summary(), Form.text());
    }

    /** The protocol of a game. Keep it: it serves every match of that game, on any thread. */
    public static <S, V extends View> Protocol<S, V> of(Game<S, V> game) {
        return new Protocol<>(game);
    }

    /** What a match waits for. A decision's status is for that seat's eyes, and a chance turn's for the referee's. */
    public Json status(Match<S, V> match) {
        return status(match, Array.of(Part.values()));
    }

    /** A status with only some of its large keys. */
    public Json status(Match<S, V> match, Iterable<Part> wanted) {
        Seq<Part> parts = Array.ofAll(wanted);
        Turn turn = match.turn();
        if (turn instanceof Turn.Decision) {
            return decision.write(new At<>(match.situation(), parts));
        }
        return turn instanceof Turn.Chance roll ? chance.write(new At<>(roll, parts)) : status(match.result());
    }

    /** The status of a decision, for the deciding seat. */
    public Json status(Situation<V> now) {
        return decision.write(new At<>(now, Array.of(Part.values())));
    }

    /** The status of a game that is over. */
    public Json status(Result result) {
        return over.write(new At<>(result, List.empty()));
    }

    /** Some events, each with its kind, sentence, pieces, places and details. */
    public Json events(Iterable<? extends Event> events) {
        return event.list().write(events);
    }

    /**
     * The odds of what a legal move will change, from the mover's view alone. Later choices are the heuristic's. They
     * are exact where they can be, and otherwise the shares of 1,000 trials.
     */
    public Json odds(V view, Move move) {
        return OddsReply.FORM.write(OddsReply.of(game, view, move));
    }

    /** The JSON Schema, draft 2020-12, of a status. Its {@code $defs} name each part, and a scene and the odds too. */
    public Json jsonSchema() {
        return statuses().jsonSchema(Scene.FORM, OddsReply.FORM).with("title", game.title());
    }

    /** The same as a TypeScript module. */
    public String typeScript() {
        return statuses().typeScript(Scene.FORM, OddsReply.FORM);
    }

    private Form<Json> statuses() {
        Form<Json> decisions =
                Form.union("DecisionStatus", Described.decisions(game.kinds()).map(this::decision));
        return Form.union("Status", List.of(decisions, chance, over));
    }

    private Form<At<Situation<V>>> decision(Form<Description> question) {
        return this.<Situation<V>>status("", "decision")
                .field("seat", at -> at.turn().seat(), Form.text())
                .fieldsOf(at -> at.turn().question(), question)
                .field("prompt", at -> at.turn().prompt(), Form.text())
                .fieldIfAny(
                        "moves",
                        at -> at.given(
                                Part.MOVES, () -> Array.ofAll(at.turn().moves()).map(Move::text)),
                        TEXTS)
                .fieldIfAny(
                        "choices",
                        at -> at.given(Part.CHOICES, at.turn()::moves),
                        choice.list().help("In the order of the moves."))
                .field("openEnded", at -> at.turn().isOpenEnded(), Form.flag())
                .fieldIfAny(
                        "accepts",
                        at -> at.given(Part.CHOICES, at.turn()::templates)
                                .filter(any -> at.turn().isOpenEnded()),
                        Template.FORM.list())
                .fieldIfAny(
                        "view",
                        at -> at.given(Part.VIEW, () -> at.turn().view().toJson()),
                        game.viewForm().written())
                .fieldIfAny("events", at -> at.given(Part.EVENTS, at.turn()::events), event.list());
    }

    @SuppressWarnings("unchecked") // The class only names the type.
    private <T> Form<At<T>> status(String name, String turn) {
        return Form.object(name, (Class<At<T>>) (Class<?>) At.class)
                .field("ok", at -> true, Form.flag(true))
                .field("turn", at -> turn, Form.oneOf(turn));
    }
}

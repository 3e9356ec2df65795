package io.github.hasard.host;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The forms of a game's decisions, moves and events, with a case for each declared kind. */
final class Described {
    private Described() {}

    /** One for each kind of decision. */
    static Seq<Form<Description>> decisions(Kinds kinds) {
        return isOpen(kinds) ? Array.of(any()) : kinds.decisions().map(declared -> form("", declared));
    }

    static Form<Move> moves(Kinds kinds) {
        Seq<Form<Description>> cases = isOpen(kinds)
                ? Array.of(any())
                : kinds.moves().map(declared -> form(name(declared, "Choice"), declared));
        return Form.union("Choice", cases).of(move -> kinds.describe(move).toJson());
    }

    static Form<Event> events(Kinds kinds) {
        Form<Event> any = event(kinds, "", Form.text(), any());
        Seq<Form<Event>> cases = isOpen(kinds)
                ? Array.of(any)
                : kinds.events()
                        .map(declared ->
                                event(kinds, name(declared, "Event"), Form.oneOf(declared.type()), form("", declared)));
        return Form.union("GameEvent", cases).of(any::write);
    }

    /** A description of any kind. */
    static Form<Description> any() {
        return form("", Form.text(), Form.any());
    }

    /** As in {@code GiveOrderChoice}. */
    static String name(Declaration<?> declared, String suffix) {
        return Array.of(declared.kind().split("-", -1)).map(Prose::capital).mkString() + suffix;
    }

    /** A game that declares no moves may have any. */
    private static boolean isOpen(Kinds kinds) {
        return kinds.moves().isEmpty();
    }

    private static Form<Event> event(Kinds kinds, String name, Form<? super String> type, Form<Description> described) {
        return Form.object(name, Event.class)
                .field("type", kinds::typeOf, type)
                .field("text", Event::text, Form.text())
                .fieldsOf(kinds::describe, described);
    }

    private static Form<Description> form(String name, Declaration<?> declared) {
        return form(name, Form.oneOf(declared.kind()), declared.form().written());
    }

    private static Form<Description> form(String name, Form<? super String> kind, Form<? super Json> details) {
        return Form.object(name, Description.class)
                .field("kind", Description::kind, kind)
                .field("pieces", Description::pieces, Form.text().list())
                .field("places", Description::places, Form.text().list())
                .field("details", Description::details, details);
    }
}

package io.github.hasard.laws;

import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Move;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Seq;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** The law of describing, at one decision of a game that declares its kinds. */
record DescriptionChecks<S, V extends View>(Trial<S, V> trial, S state, Turn.Decision decision) {
    void check() {
        Game<S, V> game = trial.game();
        Kinds kinds = game.kinds();
        if (kinds.moves().isEmpty()) {
            return;
        }
        Description question = game.question(state).getOrElse(Description.UNDECLARED);
        require(
                kinds.decisions().exists(declared -> declared.kind().equals(question.kind())),
                () -> "the decision \"" + decision.prompt() + "\" is of no declared kind");
        var described = new HashSet<Description>();
        var ids = ids(game.view(state, decision.seat()).bareScene());
        inScene(ids, question.pieces().appendAll(question.places()), decision.prompt());
        game.templates(state).forEach(template -> inScene(ids, template.pieces(), template.pattern()));
        for (Move move : decision.moves()) {
            Description choice = kinds.describe(move);
            require(kinds.declarationOf(move).isDefined(), () -> move.text() + " is of no declared kind");
            require(described.add(choice), () -> move.text() + " is described as another move is: " + choice.toJson());
            inScene(ids, choice.pieces().appendAll(choice.places()), move.text());
        }
    }

    private static Set<String> ids(Scene scene) {
        return new HashSet<>(scene.pieces()
                .map(Piece::id)
                .appendAll(scene.places().map(Place::id))
                .appendAll(scene.cards().map(Scene.Card::id))
                .asJava());
    }

    private void inScene(Set<String> ids, Seq<String> named, String by) {
        named.forEach(id -> require(ids.contains(id), () -> by + " names " + id + ", which is not in the scene"));
    }

    private void require(boolean holds, Supplier<String> fault) {
        trial.require(holds, Law.DESCRIBING, fault);
    }
}

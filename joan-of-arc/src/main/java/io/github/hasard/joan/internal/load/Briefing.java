package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The briefing of a chapter whose data gives none, made from its scenario. */
final class Briefing {

    private Briefing() {}

    static Array<String> of(Scenario scenario) {
        Seq<String> rules = scenario.rulebook().names().map(Words::title);
        return scenario.roster()
                .groupBy(piece -> holder(piece, scenario))
                .toArray()
                .map(army -> army._1 + ": " + units(army._2))
                .append(Prose.count(scenario.rounds(), "round")
                        + scenario.rulebook()
                                .winnerAtLast()
                                .map(side -> ". The " + side.adjective() + " win if nothing ends it sooner")
                                .getOrElse(""))
                .appendAll(scenario.objectives().map(Objective::describe))
                .appendAll(Option.when(!rules.isEmpty(), rules.mkString("Special rules: ", ", ", "")))
                .append("This briefing is from the library's data. Where your book differs, follow the book");
    }

    private static String holder(Piece piece, Scenario scenario) {
        Array<Seat> masters = scenario.seats().filter(piece::obeys);
        String side = Prose.capital(piece.side().adjective());
        return masters.size() == 1 && scenario.seats().size() > 2
                ? "Player " + (masters.head().index() + 1) + ", " + side
                : side;
    }

    private static String units(Array<Piece> army) {
        return army.groupBy(piece -> piece.card().name())
                .map(alike -> alike._2.size() == 1 ? alike._1 : alike._1 + " x" + alike._2.size())
                .mkString(", ");
    }
}

package io.github.hasard.cli.serve;

import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Seating;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** The match that {@code serve} holds, with its bots, and the replies that describe it. */
record Served<S, V extends View>(Match<S, V> match, Map<Seat, Bot<? super V>> bots) {
    private static final int MOST_OUTCOMES_LISTED = 500;

    /** How a new or loaded match is to be played. */
    record Terms(Seed seed, Map<String, String> bots, boolean realDice) {
        static Terms read(Node request) {
            return new Terms(
                    request.find("seed")
                            .map(seed -> Seed.of(seed.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE)))
                            .getOrElse(Seed::unguessable),
                    request.or("bots", LinkedHashMap.empty(), bots -> bots.map((seat, bot) -> bot.text())),
                    request.or(
                            "dice",
                            false,
                            dice -> dice.constant(TableOptions.Thrower.class) == TableOptions.Thrower.MANUAL));
        }
    }

    static <S, V extends View> Served<S, V> of(Match<S, V> match, Terms terms) {
        Game<S, V> game = match.game();
        Map<Seat, Bot<? super V>> bots = Seating.of(game, terms.bots()).mapValues(name -> Catalogue.bot(game, name));
        Match<S, V> seeded = terms.realDice() ? match.withRealDice(terms.seed()) : match.withSeededDice(terms.seed());
        return new Served<>(seeded.playBots(bots::get), bots);
    }

    Either<Refusal, Served<S, V>> play(String move) {
        return match.play(move).map(next -> new Served<>(next.playBots(bots::get), bots));
    }

    /** The large keys of a status. */
    enum Part {
        MOVES,
        VIEW,
        EVENTS
    }

    Json status(Seq<Part> wanted) {
        if (match.turn() instanceof Turn.Decision decision) {
            Json status = ok().with("turn", "decision")
                    .with("seat", decision.seat())
                    .with("prompt", decision.prompt())
                    .with("openEnded", decision.openEnded());
            return wanted.foldLeft(
                    status,
                    (all, part) -> all.with(
                            Names.of(part),
                            switch (part) {
                                case MOVES -> decision.moves().map(Move::text);
                                case VIEW -> match.view(decision.seat());
                                case EVENTS -> match.newsFor(decision.seat()).map(this::event);
                            }));
        } else if (match.turn() instanceof Turn.Chance chance) {
            Json status = ok().with("turn", "chance")
                    .with("what", chance.what())
                    .with("dice", chance.roll().toString());
            return wanted.contains(Part.MOVES)
                    ? status.with(
                            "moves",
                            chance.odds().outcomes().take(MOST_OUTCOMES_LISTED).map(Move::text))
                    : status;
        }
        Result result = match.result();
        return ok().with("turn", "over")
                .with("winners", result.winners())
                .with("scores", result.scores())
                .with("ending", result.ending())
                .with("summary", result.summary());
    }

    Json view(String seat) {
        return ok().with("view", match.view(match.game().seat(seat)));
    }

    Json log(String seat) {
        return ok().with("events", match.eventsSeenBy(match.game().seat(seat)).map(this::event));
    }

    Json save() {
        return ok().with("record", match.record());
    }

    private Json event(Event event) {
        Kinds kinds = match.game().kinds();
        return Json.object()
                .with("type", kinds.typeOf(event))
                .with("text", event.text())
                .with("details", kinds.describe(event).details());
    }

    private static Json ok() {
        return Json.object().with("ok", true);
    }
}

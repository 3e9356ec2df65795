package io.github.hasard.cli.serve;

import io.github.hasard.bot.Lineup;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Seating;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.host.Protocol;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** A match that {@code serve} holds, with its bots, and what can be asked of it. */
record Served<S, V extends View>(
        Match<S, V> match, Protocol<S, V> protocol, KnownBots known, Lineup<V> bots, Terms terms) {
    static <S, V extends View> Served<S, V> of(Match<S, V> match, KnownBots known, Terms terms) {
        return of(match, Protocol.of(match.game()), known, terms);
    }

    private static <S, V extends View> Served<S, V> of(
            Match<S, V> match, Protocol<S, V> protocol, KnownBots known, Terms terms) {
        Lineup<V> bots = known.lineup(match.game(), Seating.of(match.game(), terms.bots()));
        Seed seed = terms.seed().getOrElse(Seed::unguessable);
        Match<S, V> seeded = terms.realDice() ? match.withRealDice(seed) : match.withSeededDice(seed);
        return new Served<>(bots.playOn(seeded), protocol, known, bots, terms);
    }

    Served<S, V> play(Option<String> seat, String move) {
        return after(seat.isEmpty() ? match.play(move) : match.play(seat(seat.get()), move));
    }

    Served<S, V> resign(String seat) {
        return after(match.resign(seat(seat)));
    }

    Served<S, V> forfeit(String seat, String reason) {
        return after(match.forfeit(seat(seat), reason));
    }

    Served<S, V> draw() {
        return after(match.agreeDraw());
    }

    Served<S, V> undo(String name) {
        Seat seat = seat(name);
        return after(
                terms.undo() == TableOptions.Undo.FAIR
                        ? match.takeBack(seat)
                        : match.undo(seat)
                                .toEither(new Refusal(
                                        "undo-barred", "No move can be taken back: " + seat + " has made none.")));
    }

    Served<S, V> fork(String seat, Terms own) {
        Seed seed = own.seed().getOrElse(Seed::unguessable);
        return of(match.fork(match.game().viewer(seat), seed), protocol, known, own.orSeed(Option.some(seed)));
    }

    Json status(Seq<Protocol.Part> wanted) {
        return protocol.status(match, wanted);
    }

    V view(String seat) {
        return match.view(match.game().viewer(seat));
    }

    Json log(String seat) {
        return protocol.events(match.eventsSeenBy(match.game().viewer(seat)));
    }

    /** A new player gives it, so that none that is seated remembers being asked. */
    String hint(Option<String> bot) {
        String name = bot.getOrElse(Catalogue.usualBot(match.game()));
        try (Lineup<V> adviser =
                known.lineup(match.game(), LinkedHashMap.of(decision().seat(), name))) {
            Match<S, V> advised = adviser.step(match);
            return advised.historySince(match.length())
                    .headOption()
                    .getOrElseThrow(
                            () -> new Refused("bot-failed", advised.result().summary()))
                    .move()
                    .text();
        }
    }

    Json odds(String text) {
        Seat seat = decision().seat();
        Game<S, V> game = match.game();
        Move move = game.parse(match.state(), text)
                .flatMap(named -> game.play(match.state(), named).map(legal -> named))
                .getOrElseThrow(refusal -> new Refused(refusal));
        return protocol.odds(match.view(seat), move);
    }

    private Turn.Decision decision() {
        return match.decision()
                .getOrElseThrow(() -> match.isOver()
                        ? new Refused(Refusal.gameOver())
                        : new Refused("chance-turn", "The game waits for the dice."));
    }

    private Seat seat(String name) {
        if (Names.same(name, Seat.SPECTATOR.name())) {
            throw new IllegalArgumentException("A spectator can only look: name one of the seats.");
        }
        return match.game().seat(name);
    }

    private Served<S, V> after(Either<Refusal, Match<S, V>> next) {
        return new Served<>(
                bots.playOn(next.getOrElseThrow(refusal -> new Refused(refusal))), protocol, known, bots, terms);
    }
}

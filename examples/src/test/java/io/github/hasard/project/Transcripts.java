package io.github.hasard.project;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Prints a digest of one seeded match of every game: its record, its narration and its last views. */
public final class Transcripts {
    private Transcripts() {}

    public static void main(String[] args) throws NoSuchAlgorithmException {
        for (Game<?, ?> game : Catalogue.games()) {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest(transcript(game).getBytes(StandardCharsets.UTF_8));
            System.out.println(game.id() + " " + HexFormat.of().formatHex(digest));
        }
    }

    private static <S, V extends View> String transcript(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(11))
                .playBots(seat -> Option.some(seat.index() == 0 ? Bots.heuristic(game) : Bots.random()));
        return game.seats()
                .map(match::view)
                .map(view -> view.board() + view.toJson())
                .appendAll(match.events().map(event -> event.text() + Json.of(event)))
                .mkString(match.record().toString(), "\n", "");
    }
}

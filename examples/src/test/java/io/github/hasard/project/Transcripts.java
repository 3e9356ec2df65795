package io.github.hasard.project;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.Run;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.github.hasard.pictures.Pictures;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Prints a digest of one seeded match of every game: its record, its narration and its last views and pictures. Then
 * one of each of some commands, whose capital I's and decimals are what Turkish and French would spoil.
 */
public final class Transcripts {
    static final Seq<String> COMMANDS = List.of(
            "odds dice 4D6KH3",
            "odds melee --first 2,1,4 --second 1,1,3",
            "roster SOLDIERS",
            "event samples/battle.json --card 5h --seed 1 --as EDWARD",
            "play UN-POUR-TOUS/SKIRMISH --option FIRST=SOLDIERS --seat FIRST=HEURISTIC --seed 1");

    private Transcripts() {}

    public static void main(String[] args) throws NoSuchAlgorithmException {
        for (Game<?, ?> game : Catalogue.games()) {
            print(game.id(), transcript(game));
        }
        for (String command : COMMANDS) {
            print(command, Run.of(command.split(" ", -1)).ok());
        }
    }

    private static void print(String name, String text) throws NoSuchAlgorithmException {
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        System.out.println(name + " " + HexFormat.of().formatHex(digest));
    }

    private static <S, V extends View> String transcript(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(11))
                .playBots(seat -> Option.some(seat.index() == 0 ? Bots.heuristic(game) : Bots.random()));
        return game.seats()
                .map(match::view)
                .map(view -> view.board() + view.toJson() + Pictures.svg(view))
                .appendAll(match.events().map(event -> event.text() + Json.of(event)))
                .mkString(match.record().toString(), "\n", "");
    }
}

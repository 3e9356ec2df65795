package io.github.hasard.examples;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game inside an app: moves from the player, a bot for the opponent, undo, and save. */
public final class Embedding {
    private Embedding() {}

    public static void main(String[] args) throws IOException {
        var game = EdwardI.campaign();
        Seat player = game.seat("edward");
        var match = Match.start(game, Seed.of(7));

        for (String typed : List.of("tax france half", "garrison france 60", "garrison france 75")) {
            var played = match.play(typed);
            if (played.isLeft()) {
                System.out.println("Refused: " + played.getLeft());
            } else {
                match = played.get().playOthers(player, Bots.heuristic(game));
                match.newsFor(player).forEach(event -> System.out.println(event.text()));
            }
        }

        match = match.undo(player).getOrElse(match);
        System.out.println(
                "After undo the treasury holds " + match.view(player).realm().treasury() + ".");

        Path file = Files.createTempFile("campaign", ".json");
        match.record().save(file);
        var resumed = GameRecord.read(file).replay(game).withSeededDice(Seed.of(7));
        System.out.println("Resumed at: " + resumed.moves().map(Move::text).mkString(", "));
        Files.delete(file);
    }
}

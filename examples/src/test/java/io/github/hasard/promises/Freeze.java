package io.github.hasard.promises;

import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Writes down what this build promises, once, when it is released: see docs/releasing.md. */
public final class Freeze {
    private Freeze() {}

    public static void main(String[] args) throws IOException {
        Seq<Path> earlier = Release.all().flatMap(Release::conversations);
        Path folder = Files.createDirectory(Release.ALL.resolve(args[0]));
        Files.write(
                folder.resolve("api.txt"),
                Api.ofLibrary().map(type -> type._2.prepend(type._1).mkString("\n  ")));
        Files.write(folder.resolve("command.txt"), Wire.ofCommand());
        Files.write(folder.resolve("cmd-bot.txt"), Wire.ofProgramBot(Files.createTempDirectory("hasard-freeze")));
        gzip(folder.resolve("schema.txt.gz"), schema());
        Path serve = Files.createDirectory(folder.resolve("serve"));
        gzip(serve.resolve("hosting.txt.gz"), Hosting.conversation());
        for (var module : setUps().groupBy(game -> game.id().split("/", -1)[0])) {
            var explorer = new Explorer(
                    earlier.filter(file -> file.getFileName().toString().startsWith(module._1))
                            .flatMap(Release::lines)
                            .flatMap(line -> List.of(line.split("\t", -1)).tail()));
            for (var game : module._2.groupBy(Game::id)) {
                gzip(
                        serve.resolve(game._1.replace('/', '-') + ".txt.gz"),
                        game._2.flatMap(setUp -> explorer.conversation(setUp)));
            }
            System.out.println(module._1 + " met the codes " + explorer.codes().mkString(" "));
        }
    }

    private static Seq<String> schema() {
        return Schemas.ofGames()
                .map(line -> List.of(line.split("\t", -1)))
                .groupBy(List::head)
                .toList()
                .map(fact -> fact._2.map(List::last).prepend(fact._1).mkString("\t"))
                .sorted();
    }

    private static Seq<Game<?, ?>> setUps() {
        Game<?, ?> veterans =
                UnPourTous.skirmish().withOption("first", Json.read(Path.of("samples/roster-veteran.json")));
        Json armies = Json.object()
                .with("edward", Json.read(Path.of("samples/battle.json")).get("edward"));
        return Catalogue.games()
                .toList()
                .appendAll(List.of(
                        JoanOfArc.chinon().withOption("players", 4),
                        JoanOfArc.campaign().withOption("scenarios", "ask").withOption("others", "ask"),
                        EdwardI.campaign().withOption("battles", "table").withOption("armies", armies),
                        EdwardI.contest().withOption("battles", "quick"),
                        veterans.withOption("table", "tavern").withOption("second", "adventurers")));
    }

    private static void gzip(Path file, Seq<String> lines) throws IOException {
        try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(lines.mkString("", "\n", "\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}

package io.github.hasard.promises;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.zip.GZIPOutputStream;

/** Writes down what this build promises, once, when it is released: see docs/releasing.md. */
public final class Freeze {
    private static final int GAMES_A_SET_UP = 24;
    private static final int REQUESTS_A_SET_UP = 8000;
    private static final int STRANGERS = 12;

    private final Set<String> covered = new HashSet<>();
    private final Set<String> codes = new HashSet<>();
    private final RandomGenerator random = Seed.of(1).generator();

    private Freeze() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectory(Files.createDirectories(Release.ALL).resolve(args[0]));
        Files.write(
                folder.resolve("api.txt"),
                Api.ofLibrary().map(type -> type._2.prepend(type._1).mkString("\n  ")));
        Files.write(folder.resolve("command.txt"), Wire.ofCommand());
        Files.createDirectory(folder.resolve("serve"));
        for (Seq<Game<?, ?>> module :
                setUps().groupBy(game -> game.id().split("/", -1)[0]).values()) {
            var freeze = new Freeze();
            for (var game : module.groupBy(Game::id)) {
                Path file = folder.resolve("serve/" + game._1.replace('/', '-') + ".txt.gz");
                try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
                    out.write(game._2
                            .flatMap(setUp -> freeze.conversation(setUp))
                            .mkString("", "\n", "\n")
                            .getBytes(StandardCharsets.UTF_8));
                }
            }
            System.out.println(module.head().id() + " met the codes "
                    + List.ofAll(freeze.codes).sorted().mkString(" "));
        }
    }

    private static Seq<Game<?, ?>> setUps() {
        Game<?, ?> veterans =
                UnPourTous.skirmish().withOption("first", Json.read(Path.of("samples/roster-veteran.json")));
        return Catalogue.games()
                .toList()
                .appendAll(List.of(
                        JoanOfArc.chinon().withOption("players", 4),
                        JoanOfArc.campaign().withOption("others", "ask"),
                        EdwardI.campaign().withOption("battles", "table"),
                        veterans.withOption("table", "tavern").withOption("second", "adventurers")));
    }

    /** Plays many games, and keeps each as far as its last new fact. */
    private <S, V extends View> Seq<String> conversation(Game<S, V> game) {
        Json load = Json.object()
                .with("op", "load")
                .with("record", Match.startWithRealDice(game).record())
                .with("dice", "manual");
        Seq<String> lines = Vector.empty();
        int asked = 0;
        for (int seed = 0; seed < GAMES_A_SET_UP && asked < REQUESTS_A_SET_UP; seed++) {
            Seq<Json> requests = requests(game, seed).prepend(load);
            asked += requests.size();
            Seq<Seq<String>> news = Wire.serve(requests).map(this::news);
            int last = Math.max(news.lastIndexWhere(facts -> !facts.isEmpty()), lines.isEmpty() ? 0 : -1);
            Seq<String> sent =
                    requests.map(Json::toString).update(0, lines.isEmpty() ? load.toString() : Release.AGAIN);
            lines = lines.appendAll(sent.zipWith(
                            news, (request, facts) -> facts.prepend(request).mkString("\t"))
                    .take(last + 1));
        }
        return lines;
    }

    /** A move is new by its first word and its length; a refusal is always kept, as it was only sent if new. */
    private Seq<String> news(String reply) {
        Seq<String> facts = Wire.of(Json.parse(reply, "reply"));
        boolean dice = facts.contains(".turn = \"chance\"");
        return facts.filter(fact -> !fact.startsWith(".moves[] = ")
                ? covered.add(fact) || fact.startsWith(".error.code")
                : !dice && covered.add(fact.replaceAll("(?<=\"[a-z-]{1,30} ).*", "") + fact.split(" ", -1).length));
    }

    private <S, V extends View> Seq<Json> requests(Game<S, V> game, int seed) {
        Bot<V> wayward = (view, moves, dice) -> dice.nextInt(4) < (seed + 1) % 4
                ? Bots.random().choose(view, moves, dice)
                : Bots.heuristic(game).choose(view, moves, dice);
        var requests = new ArrayList<Json>();
        var met = new ArrayList<String>(List.of("nonsense", "99").asJava());
        S state = game.start();
        for (Ply<S> ply : Match.start(game, Seed.of(seed)).playOut(wayward).history()) {
            if (game.turn(state) instanceof Turn.Decision decision) {
                decision.moves().forEach(move -> met.add(move.text()));
            }
            requests.addAll(refused(game, state, met).asJava());
            requests.add(play(ply.move().text()));
            state = ply.transition().state();
        }
        String seat = game.seats().head().name();
        return Array.ofAll(requests)
                .appendAll(refused(game, state, met))
                .appendAll(List.of(
                        Json.object().with("op", "view").with("seat", seat),
                        Json.object().with("op", "log").with("seat", seat),
                        Json.object().with("op", "save")));
    }

    /** Moves met elsewhere, some with one word changed, that are refused here with a new code. */
    private <S> Seq<Json> refused(Game<S, ?> game, S state, java.util.List<String> met) {
        return List.fill(STRANGERS, () -> spoilt(met))
                .filter(text -> game.parse(state, text)
                        .flatMap(move -> game.play(state, move))
                        .swap()
                        .exists(refusal -> codes.add(refusal.code())))
                .map(Freeze::play);
    }

    private String spoilt(java.util.List<String> met) {
        Seq<String> words = words(met);
        Seq<String> other = words(met);
        return (random.nextBoolean()
                        ? words
                        : words.update(random.nextInt(words.size()), other.get(random.nextInt(other.size()))))
                .mkString(" ");
    }

    /** Recent moves are likelier, as they come nearer to being legal. */
    private Seq<String> words(java.util.List<String> met) {
        int back = random.nextInt(random.nextBoolean() ? met.size() : Math.min(met.size(), 60));
        return List.of(met.get(met.size() - 1 - back).split(" ", -1));
    }

    private static Json play(String text) {
        return Json.object().with("op", "play").with("move", text);
    }
}

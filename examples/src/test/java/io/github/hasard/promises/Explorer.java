package io.github.hasard.promises;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Finds the games of one module that meet each form of move text, ending and refusal code that is not yet promised. */
final class Explorer {
    private static final int GAMES_A_SET_UP = 24;
    private static final int REQUESTS_A_SET_UP = 8000;
    private static final int STRANGERS = 12;
    private static final String CODE = ".error.code = ";

    private final Set<String> covered = new HashSet<>();
    private final Set<String> codes = new HashSet<>();
    private final RandomGenerator random = Seed.of(1).generator();

    /** @param promised the facts of the module's earlier conversations */
    Explorer(Seq<String> promised) {
        covered.addAll(promised.map(Explorer::form).asJava());
        promised.filter(fact -> fact.startsWith(CODE))
                .forEach(fact -> codes.add(fact.substring(CODE.length()).replace("\"", "")));
    }

    Seq<String> codes() {
        return List.ofAll(codes).sorted();
    }

    /** Plays many games, and keeps each as far as its last new word. The schema promises the keys that this misses. */
    <S, V extends View> Seq<String> conversation(Game<S, V> game) {
        Json load = Json.object()
                .with("op", "load")
                .with("record", Match.startWithRealDice(game).record().toCompactJson())
                .with("dice", "manual");
        Seq<String> lines = Vector.empty();
        int asked = 0;
        for (int seed = 0; seed < GAMES_A_SET_UP && asked < REQUESTS_A_SET_UP; seed++) {
            Seq<Json> requests = requests(game, seed).prepend(load);
            asked += requests.size();
            Seq<Seq<String>> words = Wire.serve(requests.map(request -> request.with("want", List.of("moves"))))
                    .map(reply -> news(reply, true));
            int last = Math.max(words.lastIndexWhere(facts -> !facts.isEmpty()), lines.isEmpty() ? 0 : -1);
            Seq<Json> kept = requests.take(last + 1);
            Seq<Seq<String>> facts = Wire.serve(kept).zipWith(words, (reply, own) -> own.appendAll(news(reply, false)));
            String first = lines.isEmpty() ? load.toString() : Release.AGAIN;
            lines = lines.appendAll(facts.zipWithIndex((own, i) ->
                    own.prepend(i == 0 ? first : kept.get(i).toString()).mkString("\t")));
        }
        return lines;
    }

    /** Either the new words or the new keys. A refusal is always kept, as it was only sent if new. */
    private Seq<String> news(String reply, boolean words) {
        Seq<String> facts = Wire.of(Json.parse(reply, "reply"));
        boolean dice = facts.contains(".turn = \"chance\"");
        return facts.filter(fact -> Wire.isWord(fact) == words)
                .reject(fact -> fact.startsWith(".ok ") || (dice && fact.startsWith(".moves[] = ")))
                .filter(fact -> covered.add(form(fact)) || fact.startsWith(CODE));
    }

    /** A move is new by its first word and its length. */
    private static String form(String fact) {
        return fact.startsWith(".moves[] = ")
                ? fact.replaceAll("(?<=\"[a-z-]{1,30} ).*", "") + fact.split(" ", -1).length
                : fact;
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
        return Array.ofAll(requests).appendAll(refused(game, state, met));
    }

    /** Moves met elsewhere, some with one word changed, that are refused here with a new code. */
    private <S> Seq<Json> refused(Game<S, ?> game, S state, java.util.List<String> met) {
        return List.fill(STRANGERS, () -> spoilt(met))
                .filter(text -> game.parse(state, text)
                        .flatMap(move -> game.play(state, move))
                        .swap()
                        .exists(refusal -> codes.add(refusal.code())))
                .map(Explorer::play);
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
